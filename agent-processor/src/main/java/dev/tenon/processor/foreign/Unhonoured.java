package dev.tenon.processor.foreign;

import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds the annotations that change the JSON under their own library, and do not change ours. */
public final class Unhonoured {
    private static final String CONVERT = "Use a @Converter to get the same JSON";

    /** Where an annotation has no effect, or some of its values have none, the reader that looks at it warns. */
    private static final Set<String> HONOURED = Set.of(
            "JsonAlias",
            "JsonAnyGetter",
            "JsonAutoDetect",
            "JsonBackReference",
            "JsonClassDescription",
            "JsonCreator",
            "JsonFilter",
            "JsonFormat",
            "JsonGetter",
            "JsonIgnore",
            "JsonIgnoreProperties",
            "JsonIgnoreType",
            "JsonInclude",
            "JsonIncludeProperties",
            "JsonNaming",
            "JsonPOJOBuilder",
            "JsonProperty",
            "JsonPropertyDescription",
            "JsonPropertyOrder",
            "JsonRawValue",
            "JsonSubTypes",
            "JsonTypeInfo",
            "JsonTypeName",
            "JsonUnwrapped",
            "JsonValue",
            "JsonView");

    private static final Set<String> ONLY_FOR_READING =
            Set.of("JacksonInject", "JsonAnySetter", "JsonEnumDefaultValue", "JsonManagedReference", "JsonMerge");
    private static final Set<String> ONLY_FOR_WRITING = Set.of("JsonAppend", "JsonKey", "JsonTypeId");

    /** What is not honoured, and what to do about it. */
    public record Finding(String what, String fix) {}

    private Unhonoured() {}

    /** The key is that of the property or constant with these annotations, and empty for a class. */
    public static List<Finding> among(Marks marks, boolean input, String key) {
        List<Finding> findings = new ArrayList<>();
        for (Mark mark : marks.all()) {
            String name = "@" + mark.simpleName();
            if (Jackson.owns(mark.type()) && !isHonouredOfJackson(mark, input)) {
                findings.add(new Finding(name, fixOfJackson(mark)));
            } else if (renames(mark, key, input)) {
                findings.add(
                        new Finding("The name in " + name, "Give the key with @JsonProperty or @Param(name = ...)"));
            } else if (mark.type().startsWith("com.google.gson.") && !isHonouredOfGson(mark, input)) {
                findings.add(new Finding(name, CONVERT));
            } else if (!key.isEmpty() && Descriptions.hides(mark)) {
                findings.add(
                        new Finding(
                                "Hiding with " + name,
                                "To keep the value from the model, use @JsonIgnore on a property, or @FromContext on a parameter"));
            }
        }
        return findings;
    }

    private static boolean isHonouredOfJackson(Mark mark, boolean input) {
        return switch (mark.simpleName()) {
            case "JsonSerialize" -> input || !(mark.has("nullsUsing") || mark.has("include"));
            case "JsonDeserialize" ->
                !input || Set.of("builder", "as").containsAll(mark.values().keySet());
            case "JsonSetter" -> !input || (mark.text("nulls").matches("|SKIP|DEFAULT") && !mark.has("contentNulls"));
            case "JsonIdentityReference" -> true;
            default ->
                HONOURED.contains(mark.simpleName())
                        || (input ? ONLY_FOR_WRITING : ONLY_FOR_READING).contains(mark.simpleName());
        };
    }

    private static String fixOfJackson(Mark mark) {
        return switch (mark.simpleName()) {
            case "JsonManagedReference" -> "Set the back reference in the setter or in the tool";
            case "JsonAnySetter" -> "Other keys are refused. To take them, declare a Map property";
            case "JacksonInject" -> "The model would send this value, so take it with a @FromContext parameter";
            default -> CONVERT;
        };
    }

    /** Those that hide a value of a result are honoured by leaving it out. */
    private static boolean isHonouredOfGson(Mark mark, boolean input) {
        return switch (mark.simpleName()) {
            case "SerializedName" -> true;
            case "Expose" -> !input || !mark.denies("deserialize");
            case "JsonAdapter" -> !input;
            default -> false;
        };
    }

    private static boolean renames(Mark mark, String key, boolean input) {
        String name = switch (mark.type()) {
            case "com.google.gson.annotations.SerializedName",
                    "jakarta.json.bind.annotation.JsonbProperty",
                    "javax.json.bind.annotation.JsonbProperty" -> mark.text("value");
            case "io.swagger.v3.oas.annotations.media.Schema",
                    "io.swagger.annotations.ApiModelProperty",
                    "com.alibaba.fastjson.annotation.JSONField",
                    "com.alibaba.fastjson2.annotation.JSONField" -> mark.text("name");
            default -> "";
        };
        boolean differs = !name.equals(key) || (input && mark.has("alternate"));
        return !key.isEmpty() && !name.isEmpty() && differs;
    }
}

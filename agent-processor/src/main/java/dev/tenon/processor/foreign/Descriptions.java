package dev.tenon.processor.foreign;

import static java.util.stream.Collectors.joining;

import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The descriptions that were written for API documents, or for another library's models. */
public final class Descriptions {
    private static final String SWAGGER = "io.swagger.v3.oas.annotations.";
    private static final String OLD_SWAGGER = "io.swagger.annotations.";
    private static final String MICROPROFILE = "org.eclipse.microprofile.openapi.annotations.";

    /** The attributes that describe a parameter, a property or a class. The first one that is given counts. */
    private static final Map<String, List<String>> OF_VALUES = Map.ofEntries(
            Map.entry(SWAGGER + "Parameter", List.of("description")),
            Map.entry(SWAGGER + "parameters.RequestBody", List.of("description")),
            Map.entry(SWAGGER + "media.Schema", List.of("description", "title")),
            Map.entry(OLD_SWAGGER + "ApiParam", List.of("value")),
            Map.entry(OLD_SWAGGER + "ApiImplicitParam", List.of("value")),
            Map.entry(OLD_SWAGGER + "ApiModelProperty", List.of("value", "notes")),
            Map.entry(OLD_SWAGGER + "ApiModel", List.of("description")),
            Map.entry(MICROPROFILE + "parameters.Parameter", List.of("description")),
            Map.entry(MICROPROFILE + "parameters.RequestBody", List.of("description")),
            Map.entry(MICROPROFILE + "media.Schema", List.of("description", "title")),
            Map.entry("org.springframework.ai.tool.annotation.ToolParam", List.of("description")),
            Map.entry("dev.langchain4j.model.output.structured.Description", List.of("value")));

    /** The attributes that describe a method. All that are given count. */
    private static final Map<String, List<String>> OF_METHODS = Map.of(
            SWAGGER + "Operation", List.of("summary", "description"),
            OLD_SWAGGER + "ApiOperation", List.of("value", "notes"),
            MICROPROFILE + "Operation", List.of("summary", "description"));

    /** Limits that a document states and nothing enforces, each with the words that lead it. */
    private static final List<Map.Entry<String, String>> LIMITS = List.of(
            Map.entry("allowableValues", "Allowed values: "),
            Map.entry("enumeration", "Allowed values: "),
            Map.entry("minimum", "Minimum: "),
            Map.entry("maximum", "Maximum: "),
            Map.entry("minLength", "Minimum length: "),
            Map.entry("maxLength", "Maximum length: "),
            Map.entry("pattern", "Pattern: "));

    private Descriptions() {}

    /** Of a parameter, a property or a class, or the empty string. */
    public static String ofValue(Marks marks) {
        return shown(marks).flatMap(mark -> texts(mark, OF_VALUES)).findFirst().orElse("");
    }

    public static String ofMethod(Marks marks) {
        return shown(marks)
                .map(mark -> texts(mark, OF_METHODS).distinct().collect(joining("\n\n")))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** The limits that a value's documentation states, as sentences. */
    public static String limits(Marks marks) {
        return shown(marks)
                .filter(mark -> OF_VALUES.containsKey(mark.type()))
                .flatMap(mark -> LIMITS.stream()
                        .filter(limit -> !joined(mark, limit.getKey(), ", ").isEmpty())
                        .map(limit -> limit.getValue() + joined(mark, limit.getKey(), ", ") + "."))
                .distinct()
                .collect(joining(" "));
    }

    /** The annotations in which a method documents one of its parameters by name. */
    public static Marks ofParameter(Marks method, String name) {
        List<Mark> all = new ArrayList<>(method.all());
        for (Mark mark : method.all()) {
            all.addAll(mark.list("value", Mark.class));
            all.addAll(mark.list("parameters", Mark.class));
        }
        return new Marks(all)
                .filter(mark -> OF_VALUES.containsKey(mark.type())
                        && mark.simpleName().contains("Param")
                        && mark.text("name").equals(name));
    }

    /** These annotations, and the schemas that stand inside them. */
    static Marks withNested(Marks marks) {
        List<Mark> all = new ArrayList<>(marks.all());
        for (Mark mark : marks.all()) {
            boolean isOfElements = mark.simpleName().equals("ArraySchema");
            all.addAll(mark.list(isOfElements ? "arraySchema" : "schema", Mark.class));
        }
        return new Marks(all);
    }

    static boolean isDocumentation(Mark mark) {
        return mark.type().startsWith("io.swagger.") || mark.type().startsWith(MICROPROFILE);
    }

    static boolean hides(Mark mark) {
        return isDocumentation(mark)
                && (mark.flag("hidden") || mark.simpleName().equals("Hidden"));
    }

    private static Stream<Mark> shown(Marks marks) {
        List<Mark> all = withNested(marks).all();
        return all.stream().anyMatch(Descriptions::hides) ? Stream.empty() : all.stream();
    }

    private static Stream<String> texts(Mark mark, Map<String, List<String>> attributes) {
        return attributes.getOrDefault(mark.type(), List.of()).stream()
                .map(key -> joined(mark, key, " ").strip())
                .filter(text -> !text.isEmpty());
    }

    private static String joined(Mark mark, String key, String separator) {
        return mark.list(key, Object.class).stream().map(String::valueOf).collect(joining(separator));
    }
}

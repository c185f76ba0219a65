package dev.tenon.processor.contract;

import com.palantir.javapoet.ClassName;
import dev.tenon.processor.json.JsonParser;
import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.model.Labels;
import dev.tenon.processor.model.ToolModel;
import dev.tenon.processor.model.ToolboxModel;
import dev.tenon.processor.model.ToolsetModel;
import dev.tenon.processor.schema.ConstantArguments;
import dev.tenon.processor.schema.ResultSchemas;
import dev.tenon.processor.schema.SchemaWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/**
 * What a class offers to models.
 *
 * @param tools by name, each with its description, the settings that are set, and its schema
 * @param includes the classes whose toolboxes a {@code @Toolset} joins
 */
public record Manifest(String className, Map<String, Object> tools, List<Object> includes) {
    /** Where a tool lists the keys of parameters that now come from the context. Older releases pass over it. */
    static final String RETIRED = "retired";

    /** Where a tool has its result's schema. Older releases pass over it, and over the next. */
    static final String RESULT = "resultSchema";

    /** Tells a result whose schema was left out from one that is text. */
    static final String RESULT_TOO_LARGE = "resultTooLarge";

    /** Where a tool has the paths of its labels. */
    static final String UNTRUSTED = "untrusted";

    static final String DESTINATIONS = "destinations";

    private static final int FORMAT = 1;

    public static Manifest of(ToolboxModel model, ConstantArguments arguments) {
        Map<String, Object> tools = new TreeMap<>();
        ResultSchemas results = new ResultSchemas(model);
        for (ToolModel tool : model.tools()) {
            Map<String, Object> entry = JsonText.object("description", tool.description());
            entry.putAll(tool.settings());
            if (!tool.retiredKeys().isEmpty()) {
                entry.put(RETIRED, tool.retiredKeys());
            }
            Labels labels = Labels.of(tool, model.definitions());
            if (!labels.untrusted().isEmpty()) {
                entry.put(UNTRUSTED, labels.untrusted());
            }
            if (!labels.destinations().isEmpty()) {
                entry.put(DESTINATIONS, labels.destinations());
            }
            entry.put(
                    "schema",
                    SchemaWriter.forManifest(model.definitions(), arguments).ofParameters(tool.parameters()));
            results.forManifest(tool).ifPresent(schema -> entry.put(RESULT, schema));
            if (results.isTooLarge(tool)) {
                entry.put(RESULT_TOO_LARGE, true);
            }
            tools.put(tool.name(), entry);
        }
        return new Manifest(model.home().source().canonicalName(), tools, List.of());
    }

    public static Manifest of(ToolsetModel model) {
        return new Manifest(
                model.home().source().canonicalName(),
                Map.of(),
                model.parts().stream()
                        .<Object>map(part -> part.source().canonicalName())
                        .toList());
    }

    /** Throws {@link IllegalArgumentException}, saying what is wrong and what to do, if the text is no manifest. */
    static Manifest parse(String text) {
        Map<String, Object> json;
        try {
            json = JsonText.asObject(JsonText.withPlainNumbers(JsonParser.parse(text)));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "is not JSON: " + e.getMessage() + ". Restore it from version control", e);
        }
        if (json.get("format") instanceof BigDecimal format && format.compareTo(BigDecimal.valueOf(FORMAT)) > 0) {
            throw new IllegalArgumentException(
                    "has format " + format + ", and this Tenon reads up to " + FORMAT + ". Upgrade Tenon");
        }
        Map<String, Object> tools = JsonText.asObject(json.get("tools"));
        List<Object> includes = JsonText.asList(json.get("includes"));
        boolean whole = json.get("format") instanceof BigDecimal
                && !(tools.isEmpty() && includes.isEmpty())
                && tools.values().stream()
                        .map(JsonText::asObject)
                        .allMatch(tool -> tool.get("schema") instanceof Map
                                && tool.getOrDefault(RESULT, Map.of()) instanceof Map);
        if (!whole || !(json.get("class") instanceof String className) || !SourceVersion.isName(className)) {
            throw new IllegalArgumentException(
                    "is not a manifest, which has a format, a class, and tools with schemas. Restore it, or move it out of the folder");
        }
        return new Manifest(className, tools, includes);
    }

    public static String path(String className) {
        return "META-INF/tenon/" + className + ".json";
    }

    /** Where later compilations find a copy: in a jar, javac finds no file under META-INF. */
    public static String pathBeside(TypeElement type) {
        return ClassName.get(type).reflectionName().replace('.', '/') + ".tenon-tools.json";
    }

    public String toJson() {
        return JsonText.pretty(JsonText.object(
                "format",
                FORMAT,
                "class",
                className,
                includes.isEmpty() ? "tools" : "includes",
                includes.isEmpty() ? tools : includes));
    }
}

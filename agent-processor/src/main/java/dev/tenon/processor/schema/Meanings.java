package dev.tenon.processor.schema;

import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.model.Definition;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/** Describes an enum with a line for each constant that has a description. */
final class Meanings {
    private Meanings() {}

    static Object named(Definition.Enumeration enumeration, String description) {
        return String.join(
                "\n",
                lines(
                        enumeration,
                        description,
                        i -> enumeration.constants().get(i).value(),
                        text -> text));
    }

    /** With {@code @JsonValue} only running tells the values, so each gets a placeholder. */
    static Object spliced(String key, Definition.Enumeration enumeration, String description) {
        List<String> lines = lines(
                enumeration,
                description,
                i -> SchemaWriter.SPLICE + key + SchemaWriter.AT_INDEX + i + SchemaWriter.SPLICE,
                Meanings::escaped);
        return lines.isEmpty() ? "" : new JsonText.Verbatim('"' + String.join("\\n", lines) + '"');
    }

    private static List<String> lines(
            Definition.Enumeration enumeration,
            String description,
            IntFunction<String> label,
            UnaryOperator<String> print) {
        List<String> lines = new ArrayList<>();
        if (!description.isBlank()) {
            lines.add(print.apply(description.stripLeading()));
        }
        for (int i = 0; i < enumeration.constants().size(); i++) {
            String meaning = enumeration.constants().get(i).description();
            if (!meaning.isEmpty()) {
                lines.add(label.apply(i) + ": " + print.apply(meaning));
            }
        }
        return lines;
    }

    private static String escaped(String text) {
        String json = JsonText.compact(text);
        return json.substring(1, json.length() - 1);
    }
}

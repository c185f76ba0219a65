package dev.tenon.processor.schema;

import dev.tenon.processor.model.Definition;
import java.util.List;

/** Describes an enum with a line for each constant that has a description. */
final class Meanings {
    private Meanings() {}

    static String of(Definition.Enumeration enumeration, String description) {
        StringBuilder text = new StringBuilder(description);
        List<Definition.Constant> constants = enumeration.constants();
        for (int i = 0; i < constants.size(); i++) {
            Definition.Constant constant = constants.get(i);
            if (!constant.description().isEmpty()) {
                // With @JsonValue the Java name would be refused, and only running tells the value.
                String label =
                        enumeration.valueAccessor() == null ? constant.value() : "The " + ordinal(i + 1) + " value";
                text.append('\n').append(label).append(": ").append(constant.description());
            }
        }
        return text.toString().stripLeading();
    }

    private static String ordinal(int number) {
        int last = number / 10 % 10 == 1 ? 0 : number % 10;
        return number + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
    }
}

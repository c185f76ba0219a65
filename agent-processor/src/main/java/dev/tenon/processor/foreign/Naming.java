package dev.tenon.processor.foreign;

import dev.tenon.processor.lang.Marks;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The strategies of {@code @JsonNaming}, each translating as Jackson's does. */
public final class Naming {
    private Naming() {}

    /** The name of a class's strategy, or the empty string. */
    public static String strategy(Marks marks) {
        return Jackson.named(marks, "JsonNaming").stream()
                .findFirst()
                .map(mark -> mark.text("value"))
                .orElse("");
    }

    /** Returns null for a strategy that is not one of Jackson's own. */
    public static @Nullable UnaryOperator<String> of(String strategy) {
        return switch (strategy.replaceFirst(
                "^(com\\.fasterxml|tools)\\.jackson\\.databind\\.(PropertyNamingStrateg(y|ies)\\.)?", "")) {
            case "", "PropertyNamingStrategy", "LowerCamelCaseStrategy" -> name -> name;
            case "SnakeCaseStrategy" -> Naming::snake;
            case "UpperSnakeCaseStrategy" -> name -> snake(name).toUpperCase(Locale.ROOT);
            case "UpperCamelCaseStrategy" -> name -> Character.toUpperCase(name.charAt(0)) + name.substring(1);
            case "LowerCaseStrategy" -> name -> name.toLowerCase(Locale.ROOT);
            case "KebabCaseStrategy" -> name -> separated(name, '-');
            case "LowerDotCaseStrategy" -> name -> separated(name, '.');
            default -> null;
        };
    }

    private static String snake(String name) {
        return name.replaceFirst("^_", "")
                .replaceAll("(?<=[^\\p{Lu}_])(?=\\p{Lu})", "_")
                .toLowerCase(Locale.ROOT);
    }

    /** A run of capitals is one word, but for its last letter if lower case follows. */
    private static String separated(String name, char separator) {
        return name.replaceAll("(?<=\\P{Lu})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\P{Lu})", String.valueOf(separator))
                .toLowerCase(Locale.ROOT);
    }
}

package dev.tenon.processor.read;

import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.report.Message;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** The strategies of {@code @JsonNaming}, each translating as Jackson's does. */
final class Naming {
    private Naming() {}

    static UnaryOperator<String> of(Marks marks, Report report, Site site) {
        String strategy = marks.all().stream()
                .filter(mark -> mark.simpleName().equals("JsonNaming"))
                .findFirst()
                .map(mark -> mark.text("value"))
                .orElse("");
        return switch (strategy.replaceFirst(
                "^(com\\.fasterxml|tools)\\.jackson\\.databind\\.(PropertyNamingStrateg(y|ies)\\.)?", "")) {
            case "", "PropertyNamingStrategy", "LowerCamelCaseStrategy" -> name -> name;
            case "SnakeCaseStrategy" -> Naming::snake;
            case "UpperSnakeCaseStrategy" -> name -> snake(name).toUpperCase(Locale.ROOT);
            case "UpperCamelCaseStrategy" -> name -> Character.toUpperCase(name.charAt(0)) + name.substring(1);
            case "LowerCaseStrategy" -> name -> name.toLowerCase(Locale.ROOT);
            case "KebabCaseStrategy" -> name -> separated(name, '-');
            case "LowerDotCaseStrategy" -> name -> separated(name, '.');
            default -> {
                report.add(
                        site,
                        Message.NOT_HONOURED,
                        "@JsonNaming(" + strategy + ")",
                        "Use one of Jackson's own strategies, or @JsonProperty");
                yield name -> name;
            }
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

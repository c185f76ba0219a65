package dev.tenon.processor.read;

import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.report.Message;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import java.util.Set;

/** Warns of Jackson's annotations that would change how Jackson treats a type, and do not change how we do. */
final class Unhonoured {
    private static final Set<String> HONOURED = Set.of(
            "JsonProperty",
            "JsonAlias",
            "JsonIgnore",
            "JsonIgnoreProperties",
            "JsonValue",
            "JsonCreator",
            "JsonNaming",
            "JsonPropertyDescription",
            "JsonClassDescription",
            "JsonTypeName",
            "JsonTypeInfo",
            "JsonSubTypes");

    private Unhonoured() {}

    static void warn(Marks marks, Report report, Site site) {
        for (Mark mark : marks.all()) {
            boolean jackson = mark.type().startsWith("com.fasterxml.jackson.")
                    || mark.type().startsWith("tools.jackson.");
            boolean alreadySo = mark.simpleName().equals("JsonInclude")
                    && mark.text("value").matches("NON_NULL|NON_ABSENT");
            if (jackson && !alreadySo && !HONOURED.contains(mark.simpleName())) {
                report.add(
                        site, Message.NOT_HONOURED, "@" + mark.simpleName(), "Use a @Converter to get the same JSON");
            }
        }
    }
}

package dev.tenon.processor.foreign;

import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The annotations with which only the application's own mapper can tell what a value's JSON is, if it has any. */
public final class Concealment {
    private static final String EXPOSE = "com.google.gson.annotations.Expose";
    private static final List<String> CUSTOM_CODE =
            List.of("using", "contentUsing", "keyUsing", "converter", "contentConverter");

    /** By an annotation's simple name and the start of its package. */
    private record Rule(String library, String name, Predicate<Mark> applies) {}

    private static final List<Rule> RULES = List.of(
            new Rule("com.fasterxml.jackson.", "JsonSerialize", Concealment::namesCustomCode),
            new Rule("tools.jackson.", "JsonSerialize", Concealment::namesCustomCode),
            new Rule(
                    "com.fasterxml.jackson.",
                    "JsonFilter",
                    mark -> !mark.text("value").isEmpty()),
            new Rule(
                    "com.fasterxml.jackson.",
                    "JsonInclude",
                    mark -> mark.values().containsValue("CUSTOM")),
            new Rule("com.fasterxml.jackson.", "JsonIdentityReference", mark -> mark.flag("alwaysAsId")),
            new Rule("com.google.gson.", "JsonAdapter", mark -> true),
            new Rule("com.alibaba.fastjson", "JSONField", mark -> mark.has("serializeUsing")),
            new Rule("jakarta.json.bind.", "JsonbTypeSerializer", mark -> true),
            new Rule("jakarta.json.bind.", "JsonbTypeAdapter", mark -> true));

    /** Jackson does not know these, so a {@code ResultWriter} might write what they keep back. */
    private static final List<Rule> BANS = List.of(
            new Rule("com.google.gson.", "Expose", mark -> mark.denies("serialize")),
            new Rule("com.alibaba.fastjson", "JSONField", mark -> mark.denies("serialize")),
            new Rule("jakarta.json.bind.", "JsonbTransient", mark -> true),
            new Rule("javax.json.bind.", "JsonbTransient", mark -> true),
            new Rule("io.swagger.", "Schema", mark -> mark.text("accessMode").equals("WRITE_ONLY")),
            new Rule("io.swagger.", "Schema", mark -> mark.flag("writeOnly")),
            new Rule("org.eclipse.microprofile.openapi.", "Schema", mark -> mark.flag("writeOnly")));

    private Concealment() {}

    /** Why a property or class with these annotations is left out, to follow "because". */
    public static Optional<String> reason(Marks marks) {
        return firstOf(RULES, marks)
                .or(() -> ban(marks))
                .map(name -> "only a mapper can tell what @" + name + " lets out");
    }

    /** The simple name of another library's annotation that says that a property is never written. */
    public static Optional<String> ban(Marks marks) {
        return firstOf(BANS, marks);
    }

    private static Optional<String> firstOf(List<Rule> rules, Marks marks) {
        for (Mark mark : marks.all()) {
            for (Rule rule : rules) {
                if (mark.type().startsWith(rule.library())
                        && mark.simpleName().equals(rule.name())
                        && rule.applies().test(mark)) {
                    return Optional.of(rule.name());
                }
            }
        }
        return Optional.empty();
    }

    /** The same for a class's own value. Its inclusion is about its properties, each of which may have another. */
    public static Optional<String> reasonOfClass(Marks marks) {
        return reason(marks.filter(mark -> !mark.type().equals(Jackson.INCLUDE)));
    }

    /** Gson may be set to write only the fields that have {@code @Expose}. */
    public static boolean exposes(Marks marks) {
        return marks.has(EXPOSE);
    }

    private static boolean namesCustomCode(Mark serialize) {
        return CUSTOM_CODE.stream()
                .map(serialize::text)
                .anyMatch(name -> !Jackson.isPlaceholder(name) && !Jackson.isToString(name));
    }
}

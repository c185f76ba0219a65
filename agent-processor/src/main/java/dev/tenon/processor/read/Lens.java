package dev.tenon.processor.read;

import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one use of a class changes about its properties, by the annotations on that use.
 *
 * @param included the only keys that count, or null for all
 */
public record Lens(
        Set<String> ignored, @Nullable Set<String> included, boolean ignoresUnknown, String prefix, String suffix) {
    public static final Lens NONE = of(Marks.NONE, false);

    /** Where several annotations leave properties out, all of them hold. */
    public static Lens of(Marks marks, boolean input) {
        List<Mark> ignoring = marks.findAll(Jackson.IGNORE_PROPERTIES);
        Set<String> ignored = new LinkedHashSet<>();
        ignoring.stream()
                .filter(mark -> !mark.flag(input ? "allowSetters" : "allowGetters"))
                .forEach(mark -> ignored.addAll(mark.list("value", String.class)));
        Set<String> included = null;
        for (Mark mark : marks.findAll(Jackson.INCLUDE_PROPERTIES)) {
            List<String> listed = mark.list("value", String.class);
            included = new LinkedHashSet<>(included == null ? listed : included);
            included.retainAll(listed);
        }
        return new Lens(
                ignored,
                included,
                input && ignoring.stream().anyMatch(mark -> mark.flag("ignoreUnknown")),
                marks.text(Jackson.UNWRAPPED, "prefix"),
                marks.text(Jackson.UNWRAPPED, "suffix"));
    }

    /** Whether it hides a property that may go by any of these keys. */
    public boolean hides(Set<String> keys) {
        return !Collections.disjoint(ignored, keys) || (included != null && Collections.disjoint(included, keys));
    }

    /** Its lists as annotations for an unwrapped value, whose keys get these affixes. */
    public Marks inside(String before, String after) {
        Marks marks = Marks.NONE;
        if (!ignored.isEmpty()) {
            marks = Marks.of(Jackson.IGNORE_PROPERTIES, Map.of("value", stripped(ignored, before, after)));
        }
        return included == null
                ? marks
                : marks.plus(Marks.of(Jackson.INCLUDE_PROPERTIES, Map.of("value", stripped(included, before, after))));
    }

    private static List<String> stripped(Set<String> keys, String before, String after) {
        return keys.stream()
                .filter(key ->
                        key.startsWith(before) && key.substring(before.length()).endsWith(after))
                .map(key -> key.substring(before.length(), key.length() - after.length()))
                .toList();
    }

    public boolean hidesAny() {
        return !ignored.isEmpty() || included != null;
    }
}

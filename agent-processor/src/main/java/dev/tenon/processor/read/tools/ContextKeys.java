package dev.tenon.processor.read.tools;

import com.palantir.javapoet.TypeName;
import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The context keys that one toolbox reads. It reports two sources of values that would share a key. */
final class ContextKeys {
    /** The origin is empty for a parameter that has only {@code @FromContext}, which means whatever its key holds. */
    record Use(String key, String origin, boolean isExplicit, Site site) {}

    private final Report report;
    private final Map<String, List<Use>> uses = new HashMap<>();

    ContextKeys(Report report) {
        this.report = report;
    }

    /** The key as its user would write it. */
    static String expression(JavaType type, String name) {
        String literal = type.erased().box().toString().replaceAll("(?<![\\w.])(?:[a-z_]\\w*\\.)+", "") + ".class";
        return "ContextKey.of(" + literal + (name.isEmpty() ? "" : ", " + JsonText.compact(name)) + ")";
    }

    void add(TypeName type, Use use) {
        List<Use> earlier = uses.computeIfAbsent(type + use.key(), unused -> new ArrayList<>());
        earlier.stream().filter(other -> clash(use, other)).findFirst().ifPresent(other -> report(other, use));
        earlier.add(use);
    }

    private static boolean clash(Use one, Use other) {
        boolean bothHaveOrigins = !one.origin().isEmpty() && !other.origin().isEmpty();
        return bothHaveOrigins ? !one.origin().equals(other.origin()) : areOfOneTool(one, other);
    }

    private static boolean areOfOneTool(Use one, Use other) {
        return Objects.equals(one.site().parent(), other.site().parent());
    }

    private void report(Use first, Use second) {
        if (first.isExplicit() && second.isExplicit() && areOfOneTool(first, second)) {
            report.add(
                    second.site(),
                    Notice.BAD_CONTEXT,
                    first.site().name() + " reads " + second.key()
                            + " too, so both would get the same value. Give each a name with @FromContext(\"...\")");
        } else {
            report.add(second.site(), Notice.SHARED_KEY, describe(first), describe(second), second.key());
        }
    }

    private static String describe(Use use) {
        return use.site().trail() + (use.origin().isEmpty() ? "" : " (by " + use.origin() + ")");
    }
}

package dev.tenon.processor;

import dev.tenon.processor.contract.ContractGate;
import dev.tenon.processor.contract.TestSources;
import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import dev.tenon.processor.report.Suggestions;
import java.nio.file.InvalidPathException;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.Filer;
import org.jspecify.annotations.Nullable;

/** The processor's {@code -A} options. */
record Options(Map<String, @Nullable String> given) {
    private static final String CONTRACT = "tenon.contract";
    private static final String ACCEPT = "tenon.accept";
    private static final String PROVIDERS = "tenon.providers";
    private static final String SUPPRESS = "tenon.suppress";

    private static final String REQUIRED = "tenon.required";

    static final Set<String> NAMES = Set.of(CONTRACT, ACCEPT, PROVIDERS, SUPPRESS, REQUIRED);

    boolean hasContract() {
        return given.containsKey(CONTRACT);
    }

    @Nullable
    ContractGate gate(Filer filer, Report report) {
        if (!hasContract()) {
            return null;
        }
        String folder = Objects.requireNonNullElse(given.get(CONTRACT), "");
        try {
            if (!folder.isBlank()) {
                return new ContractGate(folder, accepts(), TestSources.areCompiledBy(filer), report);
            }
        } catch (InvalidPathException ignored) {
            // Reported below.
        }
        report.add(
                Site.of(null, "-A" + CONTRACT),
                Notice.BAD_OPTION,
                JsonText.compact(folder) + " is no path. Give the folder of the committed manifests.");
        return null;
    }

    /** Maven compiles in its own process, so {@code mvn -Dtenon.accept} needs no change to the pom. */
    private boolean accepts() {
        String value = given.containsKey(ACCEPT) ? given.get(ACCEPT) : System.getProperty(ACCEPT, "false");
        return value == null || value.isEmpty() || value.equals("true");
    }

    /** Whether a property is required only where the code says so. */
    boolean requiresOnlyDeclared(Report report) {
        String value = Objects.requireNonNullElse(given.getOrDefault(REQUIRED, "all"), "")
                .strip();
        if (!value.equals("all") && !value.equals("declared")) {
            report.add(
                    Site.of(null, "-A" + REQUIRED),
                    Notice.BAD_OPTION,
                    JsonText.compact(value) + " is no rule. Give all or declared.");
        }
        return value.equals("declared");
    }

    Set<String> providers() {
        return list(PROVIDERS);
    }

    Set<String> suppressed() {
        return list(SUPPRESS);
    }

    private Set<String> list(String name) {
        return Stream.of(Objects.requireNonNullElse(given.get(name), "").split(",", -1))
                .map(String::strip)
                .filter(each -> !each.isEmpty())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** A misspelt option would silently switch a check off. */
    void checkNames(Report report) {
        given.keySet().stream()
                .filter(name -> name.startsWith("tenon.") && !NAMES.contains(name))
                .sorted()
                .forEach(name -> report.add(
                        Site.of(null, "-A" + name),
                        Notice.BAD_OPTION,
                        "there is no such option. " + Suggestions.forName(name, new TreeSet<>(NAMES))));
    }
}

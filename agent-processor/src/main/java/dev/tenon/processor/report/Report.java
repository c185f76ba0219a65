package dev.tenon.processor.report;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Findings as data. Reading that has to wait for another round drops its report, so nothing is printed early. */
public final class Report {
    /** One message, with what went into its text. */
    public record Finding(Notice message, Site site, List<Object> arguments) {
        public String text() {
            return message.format(arguments.toArray());
        }
    }

    private final List<Finding> findings = new ArrayList<>();
    private int errors;

    public void add(Site site, Notice message, Object... arguments) {
        add(new Finding(message, site, List.of(arguments)));
    }

    public void add(Finding finding) {
        findings.add(finding);
        errors += finding.message().isError() ? 1 : 0;
    }

    public void addAll(Report other, Predicate<Notice> wanted) {
        other.findings.stream()
                .filter(finding -> wanted.test(finding.message()))
                .forEach(this::add);
    }

    public int size() {
        return findings.size();
    }

    /** The errors among the findings that came after so many. */
    public List<Finding> errorsAfter(int size) {
        return findings.subList(size, findings.size()).stream()
                .filter(finding -> finding.message().isError())
                .toList();
    }

    /** Takes back the findings that came after so many. */
    public void truncate(int size) {
        errors -= errorsAfter(size).size();
        findings.subList(size, findings.size()).clear();
    }

    public int errors() {
        return errors;
    }

    public boolean has(Notice message) {
        return findings.stream().anyMatch(finding -> finding.message() == message);
    }

    /** Hands reports to the compiler. A fault in a type that many tools use is printed once. */
    public static final class Printer {
        private final Messager messager;
        private final Set<String> suppressed;
        private final Set<String> printed = new HashSet<>();
        private boolean failed;

        public Printer(Messager messager, Set<String> suppressed) {
            this.messager = messager;
            this.suppressed = suppressed;
        }

        public boolean hasFailed() {
            return failed;
        }

        public void print(Report report) {
            for (Finding finding : report.findings) {
                String tag = finding.message().tag();
                boolean error = finding.message().isError();
                Element anchor = finding.site().anchor();
                if (!error && (suppressed.contains(tag) || finding.site().suppresses(tag))) {
                    continue;
                }
                if (printed.add(place(anchor) + finding.site().name() + finding.text())) {
                    failed |= error;
                    String text = "[" + tag + "] " + finding.site().trail() + ": " + finding.text();
                    messager.printMessage(
                            error ? Diagnostic.Kind.ERROR : Diagnostic.Kind.WARNING,
                            text.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "?"),
                            anchor);
                }
            }
        }

        private static String place(@Nullable Element element) {
            return element == null ? "" : place(element.getEnclosingElement()) + "/" + element;
        }
    }
}

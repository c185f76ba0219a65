package dev.tenon.processor;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** One compilation of a file {@code p/Desk.java}, whose text starts on line 1. */
record Build(Compilation compilation) {
    private static final String HEADER =
            "package p; import dev.tenon.annotation.*; import dev.tenon.tool.*; import java.util.*; import java.time.*;"
                    + " import java.math.*; import jakarta.validation.constraints.*; import com.fasterxml.jackson.annotation.*; import org.jspecify.annotations.Nullable; ";

    static Build of(String source, String... options) {
        return of(source, List.of(), options);
    }

    static Build of(String source, List<JavaFileObject> others, String... options) {
        List<JavaFileObject> files = new ArrayList<>(others);
        files.add(JavaFileObjects.forSourceString("p.Desk", HEADER + source));
        return new Build(Compiler.javac()
                .withProcessors(new TenonProcessor())
                .withOptions((Object[]) options)
                .compile(files));
    }

    /** The members of a class {@code Desk}. */
    static Build ofMembers(String members, String... options) {
        return of("class Desk { " + members + " }", options);
    }

    /** Every error and warning, as "kind line: message". */
    List<String> messages() {
        return compilation.diagnostics().stream()
                .filter(each -> each.getKind() != Diagnostic.Kind.NOTE)
                .map(each -> each.getKind().name().toLowerCase(Locale.ROOT) + " " + each.getLineNumber() + ": "
                        + each.getMessage(Locale.ROOT))
                .toList();
    }
}

package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.CompilationSubject;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pins generated code to the letter. After a deliberate change, run with -Dtenon.golden=update and read the diff. */
class GoldenTest {
    @ParameterizedTest
    @ValueSource(strings = {"HelpDesk", "Shipping"})
    void theToolboxIsAsRecordedAndCompilesWithoutWarnings(String name) throws IOException {
        Compilation compilation = Compiler.javac()
                .withProcessors(new TenonProcessor())
                .withOptions("-Xlint:all,-processing")
                .compile(JavaFileObjects.forResource("golden/" + name + ".java"));

        CompilationSubject.assertThat(compilation).succeededWithoutWarnings();
        String generated = compilation
                .generatedSourceFile("desk." + name + "Toolbox")
                .orElseThrow()
                .getCharContent(false)
                .toString();
        Path golden = Path.of("src/test/resources/golden", name + "Toolbox.java");
        if ("update".equals(System.getProperty("tenon.golden"))) {
            Files.writeString(golden, generated);
        }
        assertThat(generated).isEqualTo(Files.readString(golden));
    }
}

package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The contract of a {@code @Toolset} that joins a class from a jar. */
@Tag("slow")
class JoinedContractTest {
    private static final String TOOLS =
            "@Tool(\"d\") public void look() {}" + " @Tool(value = \"d\", approval = true) public void wipe() {}";
    private static final String TOOLSET = "@Toolset(q.Lib.class) class Desk {}";

    @TempDir
    Path folder;

    private Path jar(String members, String leftOut) throws IOException {
        Path jar = Files.createTempFile(folder, "lib", ".jar");
        JavaFileObject source = JavaFileObjects.forSourceString(
                "q.Lib", "package q; import dev.tenon.annotation.*; public class Lib { " + members + " }");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (JavaFileObject file : Compiler.javac()
                    .withProcessors(new TenonProcessor())
                    .compile(source)
                    .generatedFiles()) {
                if (!file.getName().endsWith(leftOut)) {
                    out.putNextEntry(new ZipEntry(file.getName().replaceFirst("/\\w+/", "")));
                    try (InputStream in = file.openInputStream()) {
                        in.transferTo(out);
                    }
                }
            }
        }
        return jar;
    }

    private List<String> build(String source, Path jar, String... more) {
        List<String> options = new ArrayList<>(List.of(more));
        options.addAll(List.of(
                "-Atenon.contract=" + folder.resolve("contract"),
                "-classpath",
                jar + File.pathSeparator + System.getProperty("java.class.path")));
        return Build.of(source, options.toArray(String[]::new)).messages();
    }

    @Test
    void aNewJarThatBreaksItsToolsFailsTheBuildUntilItIsAccepted() throws IOException {
        Path first = jar(TOOLS, ".java");
        Path second = jar("@Tool(\"d\") public void wipe(String must) {}", ".java");
        assertThat(build(TOOLSET, first, "-Atenon.accept")).isEmpty();
        assertThat(build(TOOLSET, first)).isEmpty();

        assertThat(build(TOOLSET, second))
                .satisfiesExactly(
                        gone -> assertThat(gone).contains("[TenonContract]", "Desk -> Lib: the tool look is gone"),
                        approval -> assertThat(approval).contains("wipe: it no longer needs approval"),
                        required -> assertThat(required).contains("wipe -> must: it is new and required"));
        assertThat(build(TOOLSET, second, "-Atenon.accept")).isEmpty();
        assertThat(build(TOOLSET, second)).isEmpty();
    }

    @Test
    void aNewJarThatRenamesAResultsPropertyFailsTheBuild() throws IOException {
        String members = "public record R(int %s) {} @Tool(\"d\") public R look() { return null; }";

        assertThat(build(TOOLSET, jar(members.formatted("a"), ".java"), "-Atenon.accept"))
                .isEmpty();
        assertThat(build(TOOLSET, jar(members.formatted("b"), ".java")))
                .singleElement()
                .asString()
                .contains("look -> result -> a: it is gone");
    }

    @Test
    void aJarWithoutItsManifestIsNotLeftUnguarded() throws IOException {
        assertThat(build(TOOLSET, jar(TOOLS, ".tenon-tools.json"), "-Atenon.accept"))
                .singleElement()
                .asString()
                .contains("[TenonBadContract]", "q/Lib.tenon-tools.json is missing");
    }
}

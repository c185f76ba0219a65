package dev.tenon.tests.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.tests.support.Javac;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A base class of tools from a jar, which javac reads differently from a folder of classes. */
@Tag("slow")
class JarTest {
    private static final Map<String, String> LIBRARY = Map.of("library/Base.java", """
            package library;
            import dev.tenon.annotation.Tool;
            import jakarta.validation.constraints.NotBlank;
            import java.util.List;
            import java.util.Map;
            import org.jspecify.annotations.Nullable;
            public class Base<T> {
                /** Something to remember. */
                public record Memo(@Nullable String tag, Map<String, ? extends List<@NotBlank String>> readers) {}
                /** Keeps a thing.
                 *  @param thing what to keep */
                @Tool
                public void keep(T thing, Memo memo, String @Nullable [] shelves, @Nullable Integer[] counts) {}
            }
            """);
    private static final Map<String, String> APP = Map.of(
            "shop/Tools.java",
            "package shop; @dev.tenon.annotation.Toolset class Tools extends library.Base<String> {}");

    @TempDir
    Path folder;

    @Test
    void givesTheSameToolboxAsItsSource() throws IOException {
        Path together = Javac.compile(
                folder.resolve("together"),
                Map.of(
                        "library/Base.java",
                        LIBRARY.get("library/Base.java"),
                        "shop/Tools.java",
                        APP.get("shop/Tools.java")));

        assertThat(Files.readString(appAgainstJar("-g:none").resolve("shop/ToolsToolbox.java")))
                .contains("Keeps a thing.", "what to keep", "Something to remember.")
                .isEqualTo(Files.readString(together.resolve("shop/ToolsToolbox.java")));
    }

    @Test
    void builtWithoutTheProcessorSaysWhatIsLost() {
        assertThatThrownBy(() -> appAgainstJar("-g:none", "-proc:none"))
                .hasMessageContainingAll("TenonNoDescription", "TenonLostName", "-parameters");
    }

    private Path appAgainstJar(String... libraryOptions) throws IOException {
        String classes = Javac.compile(folder.resolve("library"), LIBRARY, libraryOptions)
                .toString();
        String jar = folder.resolve("library.jar").toString();
        assertThat(ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "cf", jar, "-C", classes, "."))
                .isZero();
        return Javac.compile(
                folder.resolve("app"), APP, "-cp", jar + File.pathSeparator + System.getProperty("java.class.path"));
    }
}

package dev.tenon.tests;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.tests.support.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles the Java in the README and the manual. A page's blocks share one package: declarations become classes, and
 * statements follow one another in one method. A comment {@code <!-- java: ... -->} holds set-up that readers need not
 * see. A block after {@code <!-- from: path -->} is quoted from a file that the build compiles, and must match it
 * except where a line {@code // ...} leaves something out.
 */
class DocsTest {
    private static final Path ROOT = Path.of(System.getProperty("tenon.root"));
    private static final Pattern BLOCK =
            Pattern.compile("(?:<!-- from: (\\S+) -->\\s*)?```java\\n(.*?)```|<!-- java:(.*?)-->", Pattern.DOTALL);
    private static final Pattern TYPE = Pattern.compile(
            "(?m)^(?:@.* )?(?:(?:public|final|abstract|sealed) )*(?:class|record|enum|@?interface) (\\w+)");
    private static final Pattern LINK = Pattern.compile("]\\((?!http|#)([^)#]+)");
    private static final String IMPORTS = Stream.concat(
                    Stream.of("annotation", "agent", "eval", "model", "provider", "run", "store", "testing", "tool")
                            .map(name -> "dev.tenon." + name + ".*"),
                    Stream.of(
                            "java.math.*",
                            "java.nio.file.*",
                            "java.time.*",
                            "java.util.*",
                            "java.util.concurrent.*",
                            "jakarta.validation.constraints.*",
                            "com.fasterxml.jackson.annotation.*",
                            "com.fasterxml.jackson.databind.ObjectMapper",
                            "org.springframework.http.ResponseEntity",
                            "org.springframework.security.core.annotation.AuthenticationPrincipal",
                            "org.springframework.web.bind.annotation.*",
                            "org.jspecify.annotations.Nullable"))
            .map(name -> "import " + name + ";\n")
            .collect(joining("", "package docs;\n", ""));

    static Stream<String> pages() throws IOException {
        try (Stream<Path> files = Files.walk(ROOT.resolve("docs"))) {
            return Stream.concat(
                    Stream.of("README.md"),
                    files
                            .map(file -> ROOT.relativize(file).toString())
                            .filter(name -> name.endsWith(".md"))
                            .sorted()
                            .toList()
                            .stream());
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void theCodeCompilesAndTheLinksLead(String page, @TempDir Path folder) throws IOException {
        String text = Files.readString(ROOT.resolve(page));
        Map<String, String> sources = new HashMap<>();
        StringBuilder statements = new StringBuilder();
        for (Matcher block = BLOCK.matcher(text); block.find(); ) {
            String code =
                    block.group(2) != null ? block.group(2) : block.group(3).strip() + "\n";
            Matcher type = TYPE.matcher(code);
            if (block.group(1) != null) {
                assertThat(squeezed(Files.readString(ROOT.resolve(block.group(1)))))
                        .containsSubsequence(Stream.of(code.split("// \\.\\.\\."))
                                .map(DocsTest::squeezed)
                                .filter(piece -> !piece.isEmpty())
                                .toList());
            } else if (type.find()) {
                sources.put(type.group(1) + ".java", IMPORTS + code);
            } else {
                statements.append(code);
            }
        }
        if (!sources.isEmpty() || !statements.isEmpty()) {
            sources.put("Page.java", IMPORTS + "class Page { void run() throws Exception {\n" + statements + "} }");
            assertThat(Javac.compile(folder, sources).resolve("docs/Page.class"))
                    .exists();
        }
        LINK.matcher(text)
                .results()
                .forEach(link -> assertThat(ROOT.resolve(page).resolveSibling(link.group(1)))
                        .exists());
    }

    private static String squeezed(String code) {
        return code.replaceAll("\\s+", "");
    }
}

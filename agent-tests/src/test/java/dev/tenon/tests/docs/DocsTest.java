package dev.tenon.tests.docs;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.tests.support.Javac;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks the links of every page, and the code of all but the guides, which {@link GuidesTest} runs. */
@Tag("slow")
class DocsTest {
    static final String IMPORTS = Stream.concat(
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
            .collect(joining());

    private static final String HEADER = "package docs;\n" + IMPORTS;

    static List<Page> pages() throws IOException {
        return Page.all();
    }

    static Stream<Page> pagesWithSnippets() throws IOException {
        return Page.all().stream().filter(page -> !page.isGuide());
    }

    /**
     * A page's blocks share one package: declarations become classes, and statements follow one another in one method.
     * A block that is quoted from a file must match that file instead.
     */
    @ParameterizedTest
    @MethodSource("pagesWithSnippets")
    void theCodeCompiles(Page page, @TempDir Path folder) throws IOException {
        Map<String, String> sources = new HashMap<>();
        StringBuilder statements = new StringBuilder();
        for (Block block : page.blocks()) {
            if (block.quotedFrom() != null) {
                block.assertQuotes(Page.ROOT.resolve(block.quotedFrom()));
            } else if (block.language().equals("java")) {
                Optional<String> type = block.typeName();
                if (type.isPresent()) {
                    sources.put(type.get() + ".java", HEADER + block.code());
                } else {
                    statements.append(block.code());
                }
            }
        }
        if (!sources.isEmpty() || !statements.isEmpty()) {
            sources.put("Page.java", HEADER + "class Page { void run() throws Exception {\n" + statements + "} }");
            assertThat(Javac.compile(folder, sources).resolve("docs/Page.class"))
                    .exists();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void eachLinkLeadsToAFileAndItsHeading(Page page) throws IOException {
        for (String link : page.links()) {
            Path target = page.target(link);
            assertThat(target).as("%s links to %s", page, link).exists();
            if (link.contains("#")) {
                assertThat(Page.read(target).anchors())
                        .as("%s links to %s", page, link)
                        .contains(link.substring(link.indexOf('#') + 1));
            }
        }
    }

    @Test
    void theIndexListsEveryPage() throws IOException {
        Page index = Page.read(Page.ROOT.resolve("docs/README.md"));
        List<Path> others = Page.all().stream()
                .map(Page::file)
                .filter(file -> !file.equals(index.file()))
                .toList();

        assertThat(index.links().stream().map(index::target)).containsAll(others);
    }
}

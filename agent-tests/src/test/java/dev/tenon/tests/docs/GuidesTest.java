package dev.tenon.tests.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.tests.docs.Terminal.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Follows each guide from top to bottom, in a folder that holds only the first guide's pom. A {@code java} or
 * {@code xml} block is saved, a {@code diff} is applied, and an {@code sh} block is run. The {@code text} block after a
 * command is what it prints; with none, it must print nothing.
 *
 * <p>With {@code -Dtenon.realMaven} the commands go to Maven itself, which also checks the poms. Install Tenon first.
 */
@Tag("slow")
class GuidesTest {
    private final Terminal terminal = Boolean.getBoolean("tenon.realMaven") ? Terminal::realMaven : new QuickMaven();

    static Stream<Page> guides() throws IOException {
        return Page.all().stream().filter(Page::isGuide);
    }

    @ParameterizedTest
    @MethodSource("guides")
    void aReaderSeesWhatThePageShows(Page guide, @TempDir Path temporary) throws Exception {
        Path folder = temporary.toRealPath();
        Project project = new Project(folder);
        project.save(Page.read(Page.GUIDES.resolve("first-agent.md")).blocks().get(0));

        List<Block> blocks = guide.blocks();
        assertThat(blocks).noneMatch(Block::hidden).anyMatch(GuidesTest::isOutput);
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            if (block.quotedFrom() != null) {
                block.assertQuotes(folder.resolve(block.quotedFrom()));
                continue;
            }
            switch (block.language()) {
                case "java", "xml" -> project.save(block);
                case "diff" -> project.change(block);
                case "sh" -> {
                    boolean showsOutput = i + 1 < blocks.size() && isOutput(blocks.get(i + 1));
                    run(block, showsOutput ? blocks.get(i + 1).code() : "", folder);
                }
                case "text" ->
                    assertThat(blocks.get(i - 1).language())
                            .as("the block before the output at %s", block.place())
                            .isEqualTo("sh");
                default -> throw new AssertionError("Nothing checks the block at " + block.place());
            }
        }
    }

    private static boolean isOutput(Block block) {
        return block.language().equals("text");
    }

    private void run(Block command, String shown, Path folder) throws Exception {
        List<String> words = List.of(command.code().strip().split(" "));
        assertThat(words).as(command.place()).startsWith("mvn");
        Result result = terminal.mvn(folder, words.subList(1, words.size()));
        String printed = result.printed()
                .replace("\r\n", "\n")
                .replace(folder.resolve("src/main/java").toString(), "...")
                .replace(folder.toString(), "...");

        boolean showsError = shown.startsWith("[ERROR]");
        if (showsError || shown.startsWith("[WARNING]")) {
            // A page wraps the compiler's long lines, and leaves out what Maven prints around them.
            assertThat(Block.squeezed(printed))
                    .as("%s printed%n%s", command.place(), printed)
                    .contains(Block.squeezed(shown));
        } else {
            assertThat(printed.replaceAll(" +\n", "\n").strip())
                    .as(command.place())
                    .isEqualTo(shown.strip());
        }
        assertThat(result.succeeded()).as("%s succeeds", command.place()).isEqualTo(!showsError);
    }
}

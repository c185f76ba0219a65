package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PromptTest {
    private static final String TOOLS = """
            @Tool(value = "d", name = "create_ticket") void open(String device, @Param(name = "urgency") int priority, ToolContext context) {}
            @Tool("d") void search(String query) {}
            """;

    private static List<String> messages(String prompt) {
        return Build.ofMembers("@Prompt(Desk.class) static final String P = \"" + prompt.replace("\"", "\\\"") + "\";\n"
                        + TOOLS)
                .messages();
    }

    @Test
    void whatExistsAndWhatIsOnlyProsePass() {
        assertThat(messages(String.join(
                        "\\n",
                        "Use `create_ticket(device, urgency)` or `search()`, not `bold` or other(x).",
                        "- search(query): finds things",
                        "- Remember (always): be kind",
                        "Action: search",
                        "Action: create_ticket(device=\"a, b\", urgency=1)",
                        "Action: search({\"query\": \"x\"})",
                        "Action 1: Search[Paris]",
                        "Action 2: Finish[yes]",
                        "Action: the tool to use",
                        "Action: <tool>",
                        "`search(\"literal\")`")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Use `create_tiket(device)`.               | [TenonPromptTool] P -> line 1: the prompt names the tool create_tiket, which does not exist. Did you mean create_ticket?
            Tools:\\r\\n- serch(query): finds         | line 2: the prompt names the tool serch
            Action: createTicket                      | Did you mean create_ticket?
            Action 3: Lookup[x]                       | Choose from: create_ticket, search.
            Action: search(qery="x")                  | [TenonPromptParameter] P -> line 1: the prompt gives search the parameter qery, which it does not have. Did you mean query?
            `create_ticket(device, priority)`         | the parameter priority
            `create_ticket(device, context)`          | the parameter context
            Action: search({"q": 1})                  | the parameter q,
            """)
    void whatDoesNotExistIsAnError(String prompt, String message) {
        assertThat(messages(prompt))
                .singleElement()
                .asString()
                .startsWith("error 1:")
                .contains(message);
    }

    @Test
    void aPromptMayUseGeneratedConstants() {
        String source =
                "@Prompt(Desk.class) static final String P = \"Use `\" + DeskToolbox.SEARCH + \"(%s)`\";" + TOOLS;

        assertThat(Build.ofMembers(source.formatted("query")).messages()).isEmpty();
        assertThat(Build.ofMembers(source.formatted("text")).messages())
                .singleElement()
                .asString()
                .contains("gives search the parameter text");
    }

    @Test
    void aTextThatIsNoConstantOrAClassWithoutToolsIsAnError() {
        assertThat(Build.ofMembers("@Prompt(Desk.class) static final String P = \"a\".trim();" + TOOLS)
                        .messages())
                .singleElement()
                .asString()
                .contains("[TenonBadPrompt]", "constant");
        assertThat(Build.ofMembers("@Prompt(String.class) static final String P = \"a\";")
                        .messages())
                .singleElement()
                .asString()
                .contains("java.lang.String has no tools");
    }

    @Test
    void aResourceIsCheckedInPlaceOfTheConstant(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("good.md"), "\uFEFF- search(query): finds\r\n");
        Files.writeString(folder.resolve("bad.md"), "\uFEFF- serch(query): finds\r\n");
        Files.writeString(folder.resolve("wide.md"), "- serch(query): finds", StandardCharsets.UTF_16LE);
        Function<String, List<String>> check = name -> Build.of(
                        "@Prompt(value = Desk.class, resource = \"" + name + "\") class Desk {" + TOOLS + "}",
                        "-sourcepath",
                        folder.toString())
                .messages();

        assertThat(check.apply("good.md")).isEmpty();
        assertThat(check.apply("bad.md")).singleElement().asString().contains("Did you mean search?");
        assertThat(check.apply("wide.md")).singleElement().asString().contains("not UTF-8");
        assertThat(check.apply("none.md")).singleElement().asString().contains("there is no resource none.md");
    }
}

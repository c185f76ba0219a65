package dev.tenon.tests.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.annotation.Tool;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Run;
import dev.tenon.run.RunCall;
import dev.tenon.store.RunStore;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The fixture is a run with each kind of entry that waiting and children bring. All later releases must open it. */
class SecondFormatTest {
    private static final Path FIXTURE = Path.of("src/test/resources/run-format-2/run-waiting.jsonl");

    static class Tools {
        @Tool(value = "Exports.", deferred = true)
        static String export(int year) {
            return "Started.";
        }

        @Tool(value = "Pays.", approval = true)
        static String pay(int euros) {
            return "Paid " + euros + ".";
        }

        @Tool(value = "Charges.", idempotent = true)
        @SuppressWarnings("DoNotCallSuggester") // generated code calls it in order to throw
        static void charge() {
            throw new IllegalStateException();
        }
    }

    private static Agent agent(Path folder, Model model, Model childModel) {
        Toolbox tools = SecondFormatTestToolsToolbox.of();
        Toolbox child = Agent.builder().model(childModel).tools(tools).build().asTool("help", "Helps.");
        return Agent.builder()
                .model(model)
                .tools(tools, child)
                .keepRequests(true)
                .store(RunStore.inFolder(folder))
                .build();
    }

    private static Run written(Path folder) {
        Model model = ScriptedModel.builder()
                .call(
                        ToolCall.of("c1", "charge", ""),
                        ToolCall.of("c2", "charge", ""),
                        ToolCall.of("c3", "export", "{year: 1}"))
                .answer("Not yet.")
                .call(ToolCall.of("c4", "help", "{task: 'Pay.'}"))
                .build();
        Model childModel = ScriptedModel.builder()
                .call(ToolCall.of("c5", "pay", "{euros: 500}"), ToolCall.of("c6", "export", "{year: 2}"))
                .build();
        Agent agent = agent(folder, model, childModel);
        ToolCall old = ToolCall.of("c0", "pay", "{}");
        List<Message> earlier = List.of(
                Message.user("Hello."),
                ModelReply.of("", old).message(),
                Message.result(old, new Observation.Denied("No.")));
        Run run = agent.reply(
                agent.run(
                        "Export.",
                        RunOptions.builder().id("waiting").messages(earlier).build()),
                "Done?");
        run = agent.reply(agent.supply(run, "c3", new Observation.Success("41 rows")), "Now pay.");
        return agent.resume(agent.approve(run, ToolCall.of("c5", "pay", "{euros: 200}"), "kim"));
    }

    @Test
    void formatTwoOpensWholeAndGoesOn(@TempDir Path folder, @TempDir Path fresh) throws IOException {
        Run today = written(fresh);
        Files.copy(FIXTURE, folder.resolve(FIXTURE.getFileName()));
        ScriptedModel model = ScriptedModel.builder().answer("All done.").build();
        ScriptedModel childModel = ScriptedModel.builder().answer("Done.").build();
        Agent agent = agent(folder, model, childModel);
        Run run = agent.find("waiting").orElseThrow();

        assertThat(run.calls())
                .extracting(RunCall::call)
                .isEqualTo(today.calls().stream().map(RunCall::call).toList());
        assertThat(run.messages()).hasSameSizeAs(today.messages());
        assertThat(run.approvals().get(0).edit()).contains(ToolCall.of("c5", "pay", "{\"euros\":200}"));
        assertThat(run.steps().get(0).request().orElseThrow().tools())
                .extracting(ToolSpec::name)
                .containsExactly("export", "pay", "charge", "help");
        assertThat(agent.resume(agent.supply(run, "c6", new Observation.Success("7 rows")))
                        .answer())
                .contains("All done.");
        assertThat(childModel.requests().get(0).messages().toString())
                .contains("{\"euros\":200}", "Paid 200.", "7 rows");
        assertThat(model.requests().get(0).messages().toString()).contains("Hello.", "Started.", "> 41 rows", "Done.");
    }
}

package dev.tenon.tests.store;

import static dev.tenon.store.RunStoreException.Kind.DAMAGED;
import static dev.tenon.store.RunStoreException.Kind.NEWER_FORMAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.agent.Reflection;
import dev.tenon.agent.RunOptions;
import dev.tenon.agent.Strategy;
import dev.tenon.annotation.Tool;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import dev.tenon.model.Usage;
import dev.tenon.run.Approval;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tests.support.Warnings;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolException;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The fixture is a run in format 1 with every kind of entry. It is never regenerated: all later releases must open it. */
@Tag("slow")
class StoredFormatTest {
    private static final Path FIXTURE = Path.of("src/test/resources/run-format-1/run-every-kind.jsonl");
    private static final String ID = "every-kind";

    @TempDir
    Path folder;

    static class Tools {
        @Tool(value = "Looks.", readOnly = true)
        static String look(int length) {
            return "é".repeat(length);
        }

        @Tool(value = "Pays.", approval = true, cost = 2)
        static void pay(BigDecimal euros) {}

        @Tool("Fails.")
        static void fail() {
            throw new ToolException("Closed.");
        }
    }

    private static Agent.Builder agent(RunStore store, Model model) {
        return Agent.builder()
                .model(model)
                .tools(StoredFormatTestToolsToolbox.of())
                .store(store);
    }

    private Agent reader() {
        return agent(RunStore.inFolder(folder), request -> ModelReply.of("Welcome."))
                .build();
    }

    private Path file() {
        return folder.resolve(FIXTURE.getFileName());
    }

    private static Run everyKind(RunStore store) {
        Message signed = Message.of(
                        Message.Role.ASSISTANT,
                        List.of(
                                Part.thought("Hm \ud83d"),
                                Part.text("Looking.\0"),
                                Part.call(ToolCall.of("c1", "look", "{'length': 300}"))))
                .withOriginal("test", "{\"signature\":\"s\"}");
        ScriptedModel model = ScriptedModel.builder()
                .call(
                        "update_plan",
                        "{steps: [{task: 'Look', tool: 'look'}, {task: 'Pay', tool: 'pay'}, {task: 'Tell'}]}")
                .reply(request -> ModelReply.of(signed)
                        .withUsage(Usage.of(90, 9).withCache(40, 5).withReasoning(3)))
                .fail(new ModelException(ModelException.Kind.OVERFLOW, "Too long."))
                .fail(new ModelException(ModelException.Kind.SERVER, "Down.", 503, "busy", null))
                .call(
                        ToolCall.of("c2", "pay", "{euros: 0.10}"),
                        ToolCall.of("c3", "pay", "{euros: 7}"),
                        ToolCall.of("c4", "fail", ""),
                        ToolCall.of("c5", "nope", ""),
                        ToolCall.of("c6", "nope", ""),
                        ToolCall.of("c7", "pay", ""))
                .answer("Paid.")
                .answer("{\"sound\": false, \"error\": \"Not all.\"}")
                .answer("Paid 0.10.")
                .build();
        Agent agent = agent(store, model)
                .strategy(Strategy.planFirst())
                .reflection(Reflection.onFailure(1))
                .maxResultLength(250)
                .maxSteps(3)
                .build();
        Run run = agent.resume(agent.run("Pay.", RunOptions.builder().id(ID).build()));
        return agent.resume(agent.resume(agent.deny(agent.approve(run, "c2", "maria"), "c3", "Too much.", "li")));
    }

    @Test
    void whatIsStoredIsWhatIsFound() throws IOException {
        Run written = everyKind(RunStore.inFolder(folder));

        assertThat(reader().find(ID)).contains(written);
    }

    @Test
    void formatOneOpensWholeAndGoesOn() throws IOException {
        Files.copy(FIXTURE, file());
        Run run = reader().find(ID).orElseThrow();

        assertThat(Pattern.compile("\"kind\":\"(\\w+)\"")
                        .matcher(Files.readString(FIXTURE))
                        .results()
                        .map(kind -> kind.group(1))
                        .distinct())
                .containsExactlyInAnyOrder(
                        "asked",
                        "noted",
                        "replied",
                        "planned",
                        "started",
                        "observed",
                        "overflowed",
                        "compacted",
                        "ended",
                        "resumed",
                        "held",
                        "decided");
        assertThat(run.answer()).contains("Paid 0.10.");
        assertThat(run.steps().get(1).reply().message().original().orElseThrow().data())
                .isEqualTo("{\"signature\":\"s\"}");
        assertThat(run.steps().get(1).reply().usage())
                .isEqualTo(Usage.of(90, 9).withCache(40, 5).withReasoning(3));
        assertThat(run.steps().get(1).observations()).containsExactly(new Observation.Success("é".repeat(300)));
        assertThat(run.steps().get(2).observations())
                .extracting(seen -> seen.getClass().getSimpleName())
                .containsExactly("Success", "Denied", "Failed", "UnknownTool", "Repeated", "InvalidArguments");
        assertThat(run.approvals()).extracting(Approval::by).containsExactly("maria", "li");
        assertThat(run.plan().orElseThrow()).hasToString("[x] Look (look)\n[x] Pay (pay)\n[x] Tell");
        assertThat(reader().reply(run, "Thanks.").answer()).contains("Welcome.");
    }

    @Test
    void aFileCutAtAnyByteOpensAtItsLastWholeEntry() throws IOException {
        byte[] whole = Files.readAllBytes(FIXTURE);
        RunStore store = RunStore.inFolder(folder);
        List<String> all = RunStore.inFolder(FIXTURE.getParent()).read(ID);
        int lines = 0;
        for (int length = 0; length <= whole.length; length++) {
            boolean atLineEnd = length > 0 && whole[length - 1] == '\n';
            lines += atLineEnd ? 1 : 0;
            int entries = Math.max(0, lines - 1);
            Files.write(file(), Arrays.copyOf(whole, length));

            assertThat(store.read(ID).equals(all.subList(0, entries)))
                    .as("cut at %d", length)
                    .isTrue();
            if (atLineEnd || length % 97 == 0) {
                Run next = reader().find(ID)
                        .map(run -> reader().reply(run, "Hi."))
                        .orElseGet(() ->
                                reader().run("Hi.", RunOptions.builder().id(ID).build()));
                assertThat(reader().find(ID).orElseThrow().answerOrThrow()).isEqualTo(next.answerOrThrow());
                assertThat(store.read(ID).subList(0, entries)).isEqualTo(all.subList(0, entries));
            }
        }
    }

    @Test
    void aWholeEntryThatIsDroppedForWantOfALineFeedIsWarnedOf() throws IOException {
        Files.writeString(file(), Files.readString(FIXTURE).stripTrailing());

        assertThat(Warnings.during(() -> RunStore.inFolder(folder).read(ID)))
                .singleElement()
                .asString()
                .contains(file().toString(), "no line feed");
    }

    @Test
    void anyChangedByteIsAClearErrorAndTheFileIsLeftAlone() throws IOException {
        byte[] whole = Files.readAllBytes(FIXTURE);
        for (int at = whole.length - 1; at >= 0; at -= 11) {
            byte[] damaged = whole.clone();
            damaged[at] = (byte) (whole[at] == '#' ? '%' : '#');
            Files.write(file(), damaged);

            assertThatThrownBy(() -> reader().find(ID))
                    .as("byte %d", at)
                    .hasFieldOrPropertyWithValue("kind", DAMAGED)
                    .hasMessageContainingAll(file().toString(), "line");
            assertThat(Arrays.equals(Files.readAllBytes(file()), damaged)).isTrue();
        }
    }

    @Test
    void aNewerFileOrEntryAsksForAnUpgrade() throws IOException {
        RunStore memory = RunStore.inMemory();
        try (RunStore.Lease lease = memory.acquire(ID)) {
            lease.append(0, "{\"v\":3,\"kind\":\"dreamt\"}");
        }
        Files.writeString(file(), Files.readString(FIXTURE).replace("\"tenonRun\":1", "\"tenonRun\":2"));

        assertThatThrownBy(() -> reader().toBuilder().store(memory).build().find(ID))
                .hasFieldOrPropertyWithValue("kind", NEWER_FORMAT)
                .hasMessageContaining("Upgrade");
        assertThatThrownBy(() -> reader().find(ID)).hasFieldOrPropertyWithValue("kind", NEWER_FORMAT);
        assertThatThrownBy(() -> RunStore.inFolder(folder).acquire(ID))
                .hasFieldOrPropertyWithValue("kind", NEWER_FORMAT);
    }
}

package dev.tenon.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.agent.Repetition;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepetitionTest {
    private final Shop shop = new Shop();

    private static ToolCall call(String word) {
        return switch (word) {
            case "count" -> ToolCall.of("count", "{\"sku\": \"a\"}");
            case "COUNT" -> ToolCall.of("Count", "{'SKU':'a',}");
            case "sell" -> ToolCall.of("sell", "{\"sku\": \"a\"}");
            case "sell1" -> ToolCall.of("sell", "{\"quantity\": \"1\", \"sku\": \"a\"}");
            case "sell0" -> ToolCall.of("sell", "{\"sku\": \"a\", \"quantity\": 0}");
            case "other0" -> ToolCall.of("sell", "{\"sku\": \"b\", \"quantity\": 0}");
            case "page" -> ToolCall.of("page", "{\"length\": 1}");
            case "crash" -> ToolCall.of("crash", "{\"politely\": true}");
            default -> ToolCall.of(word, "{}");
        };
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            BLOCK  | count COUNT                      | Success Repeated                            | Answered
            BLOCK  | sell sell1                       | Success Repeated                            | Answered
            BLOCK  | count sell count                 | Success Success Success                     | Answered
            BLOCK  | sell count sell                  | Success Success Repeated                    | Answered
            BLOCK  | count sell0 count other0 count   | Success Success Success Success Repeated    | Answered
            BLOCK  | crash crash crash                | Failed Failed Repeated                      | Answered
            BLOCK  | nope nope                        | UnknownTool Repeated                        | Answered
            BLOCK  | page page page page page         | Success Success Success Success Success     | Answered
            BLOCK  | count count count count          | Success Repeated Repeated Repeated          | Stopped
            STRICT | count sell count                 | Success Success Repeated                    | Answered
            STRICT | crash crash page page            | Failed Repeated Success Success             | Answered
            STOP   | count sell count count           | Success Success Success Repeated            | Stopped
            ALLOW  | sell sell sell nope nope         | Success Success Success UnknownTool UnknownTool | Answered
            """)
    void theGuardDecides(Repetition mode, String calls, String kinds, String outcome) {
        ScriptedModel.Builder script = ScriptedModel.builder();
        Stream.of(calls.split(" ")).forEach(word -> script.call(call(word)));

        Run run = shop.agent(script.answer("Done.").build())
                .repetition(mode)
                .build()
                .run("Go.");

        assertThat(String.join(" ", Runs.kinds(run))).isEqualTo(kinds);
        assertThat(run.outcome())
                .isEqualTo(
                        outcome.equals("Stopped")
                                ? Runs.stopped(Outcome.Stopped.Reason.REPETITION)
                                : new Outcome.Answered("Done."));
        assertThat(shop.ran).hasSize((int) Runs.kinds(run).stream()
                .filter(kind -> kind.matches("Success|Failed"))
                .count());
    }

    @Test
    void manyBlocksInOneReplyCountOnceAndANewTurnStartsAfresh() {
        ToolCall count = call("count");
        ScriptedModel model = ScriptedModel.builder()
                .call(count, count, count, count, count)
                .answer("Five.")
                .call(count)
                .answer("Still five.")
                .build();
        Agent agent = shop.agent(model).build();

        Run run = agent.reply(agent.run("Count."), "Again.");

        assertThat(Runs.kinds(run))
                .containsExactly("Success", "Repeated", "Repeated", "Repeated", "Repeated", "Success");
        assertThat(Runs.observations(run).get(1).text()).endsWith("\n5");
    }

    @Test
    void aFirstFailureMayBeRetriedThoughTheCallSucceededEarlier() {
        Iterator<Observation> results = List.of(
                        new Observation.Success("up"),
                        new Observation.Failed("down", new IOException()),
                        new Observation.Success("up"))
                .iterator();
        Toolbox status = Toolbox.of(
                ToolSpec.builder("status", "Looks.", "{}").readOnly(true).build(),
                (arguments, context) -> results.next());
        Model model = ScriptedModel.builder()
                .call(call("status"), call("sell"), call("status"), call("status"))
                .answer("Up.")
                .build();

        Run run = shop.agent(model).tools(ShopToolbox.of(shop), status).build().run("Go.");

        assertThat(Runs.kinds(run)).containsExactly("Success", "Success", "Failed", "Success");
    }

    @Test
    void twoResumptionsOfOneRunDoNotSeeEachOthersCalls() {
        Agent agent = shop.agent(
                        request -> ModelReply.of("", request.messages().size() == 1 ? call("count") : call("sell")))
                .maxSteps(1)
                .build();
        Run stopped = agent.run("Go.");

        assertThat(Runs.kinds(agent.resume(stopped))).containsExactly("Success", "Success");
        Run other = agent.resume(stopped);
        assertThat(Runs.kinds(agent.resume(other))).containsExactly("Success", "Success", "Repeated");
    }
}

package dev.tenon.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.agent.BuiltInPrompt;
import dev.tenon.model.ModelReply;
import dev.tenon.provider.OpenAi;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.run.Step;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tool.ContextKey;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSpec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a model or the user's own code gets wrong, short of a call's arguments. */
class MistakesTest {
    private final Shop shop = new Shop();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "count(sku=\"a)\")",
                "count(sku='5\" disk :)')",
                "count(\"C:\\\\\")",
                "Action: count\nAction Input: a\nObservation: 5\nFinal Answer: 5",
                "Action: count\nAction Input: {\"sku\": \"a\"}",
                "<think>Hm.</think>\n<tool_call>{\"name\": \"count\", \"arguments\": {}}</tool_call>"
            })
    void aCallWrittenAsTextIsNoAnswer(String text) {
        ScriptedModel model =
                ScriptedModel.builder().answer(text).answer("Five.").build();

        assertThat(shop.agent(model).build().run("Go.").answer()).contains("Five.");
        assertThat(Runs.lastText(model.requests().get(1))).isEqualTo(BuiltInPrompt.CALL_AS_TEXT.text());
    }

    @ParameterizedTest
    @ValueSource(strings = {"count(a) shows 5 units (as of today)", "Action: none is needed."})
    void proseThatOnlyLooksLikeOneIs(String text) {
        assertThat(shop.agent(request -> ModelReply.of(text)).build().run("Go.").answer())
                .contains(text);
    }

    @Test
    void aCallThatTheProviderRefusesIsSentBackToTheModel() throws IOException {
        HttpReply refusal =
                HttpReply.json(400, "{\"error\": {\"message\": \"Bad call.\", \"code\": \"tool_use_failed\"}}");
        HttpReply answer = HttpReply.json(200, "{\"choices\": [{\"message\": {\"content\": \"Five.\"}}]}");
        try (LoopbackServer server = LoopbackServer.replying(refusal, answer)) {
            Run run = shop.agent(OpenAi.chat("m").baseUrl(server.url()).build())
                    .build()
                    .run("Go.");

            assertThat(run.answer()).contains("Five.");
            assertThat(server.requests().get(1).body()).contains(BuiltInPrompt.CALL_AS_TEXT.text());
        }
    }

    @Test
    void anUndeclaredCheckedExceptionCountsLikeAnyOther() {
        RunListener broken = new RunListener() {
            @Override
            public void onStart(Run run) {
                sneak(new IOException());
            }
        };

        assertThat(shop.agent(request -> ModelReply.of("Yes."))
                        .listener(broken)
                        .build()
                        .run("Go.")
                        .answer())
                .contains("Yes.");
        assertThat(shop.agent(request -> sneak(new IOException("Gone.")))
                        .build()
                        .run("Go.")
                        .outcome())
                .isInstanceOfSatisfying(
                        Outcome.Failed.class,
                        failed -> assertThat(failed.cause()).hasRootCauseMessage("Gone."));
    }

    @Test
    void aListenerHearsOfAnErrorInPlaceOfTheEnd() {
        List<String> heard = new ArrayList<>();
        Agent agent = shop.agent(request -> ModelReply.of("Yes."))
                .listener(new RunListener() {
                    @Override
                    public void onStart(Run run) {
                        throw new LinkageError("Broken.");
                    }
                })
                .listener(new RunListener() {
                    @Override
                    public void onEnd(Run run) {
                        heard.add("end");
                    }

                    @Override
                    public void onError(Run run, Throwable error) {
                        heard.add(error.getMessage());
                    }
                })
                .build();

        assertThatThrownBy(() -> agent.run("Go.")).isInstanceOf(LinkageError.class);
        assertThat(heard).containsExactly("Broken.");
    }

    @Test
    void anUndeclaredInterruptCancelsTheRun() {
        Run run =
                shop.agent(request -> sneak(new InterruptedException())).build().run("Go.");

        assertThat(Thread.interrupted()).isTrue();
        assertThat(run.outcome()).isEqualTo(Runs.stopped(Outcome.Stopped.Reason.CANCELLED));
    }

    @Test
    void aSlipInTheSetUpIsNamed() {
        assertThatThrownBy(() -> Agent.builder().prompt(BuiltInPrompt.ANSWER_FORM, "Use {shema}"))
                .hasMessage("The prompt ANSWER_FORM has no placeholder {shema}. Use {schema}.");
        assertThatThrownBy(() -> ToolSpec.builder("a", "{}", "Swapped.")).hasMessageContaining("then a JSON object");
        ToolContext context = ToolContext.empty().with(ContextKey.named("tenant"), "t");
        assertThatThrownBy(() -> context.get(Shop.TENANT)).hasMessageContaining("another key of that name");
    }

    @Test
    void aScriptedThoughtStaysWithItsAnswer() {
        Run run = shop.agent(
                        ScriptedModel.builder().think("Easy.").answer("Five.").build())
                .build()
                .run("Go.");

        assertThat(run.answer()).contains("Five.");
        assertThat(run.steps()).extracting(Step::thought).containsExactly("Easy.");
    }

    @SuppressWarnings("unchecked") // as Kotlin and Lombok do
    private static <E extends Throwable> ModelReply sneak(Throwable thrown) throws E {
        throw (E) thrown;
    }
}

package dev.tenon.tests.agent;

import static dev.tenon.tests.agent.Office.doing;
import static dev.tenon.tests.agent.Office.noting;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.agent.Reflection;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.run.Purpose;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.run.Step;
import dev.tenon.store.RunStore;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.Toolbox;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What a run tells of its steps, and the smaller settings around a step. */
class StepFactsTest {
    private final Office office = new Office();

    private record Named(String name, Model model) implements Model {
        @Override
        public ModelReply complete(ModelRequest request) {
            return model.complete(request);
        }
    }

    @Test
    void aStepNamesTheModelThatAnswered() {
        Model down = new Named("down", request -> {
            throw new ModelException(ModelException.Kind.SERVER, "Down.");
        });
        Run run = office.agent(down.withFallback(down.withFallback(new Named("spare", doing()))))
                .model(Purpose.REFLECTING, new Named("critic", request -> ModelReply.of(ReflectionTest.SOUND)))
                .reflection(Reflection.always(1))
                .build()
                .run("Go.");

        assertThat(run.steps()).extracting(Step::model).containsExactly("spare", "critic");
        assertThat(run.steps().get(0).request()).isEmpty();
    }

    @Test
    void instructionsAndToolsAreStoredOnlyWhenTheyChange() {
        RunStore store = RunStore.inMemory();
        Agent agent = office.agent(doing(noting("a", "x")))
                .instructions("Be brief.")
                .keepRequests(true)
                .store(store)
                .build();
        agent.toBuilder()
                .instructions("Be kind.")
                .build()
                .reply(agent.run("Go.", RunOptions.builder().id("r").build()), "More.");

        assertThat(agent.find("r").orElseThrow().steps())
                .extracting(step -> step.request().orElseThrow().instructions())
                .containsExactly("Be brief.", "Be brief.", "Be kind.");
        assertThat(String.join("\n", store.read("r")))
                .containsOnlyOnce("Be brief.")
                .containsOnlyOnce("Files a note.")
                .containsOnlyOnce("Go.")
                .doesNotContain("\"v\":2");
    }

    @Test
    void theCallsHaveTheirExactNamesAndResults() {
        Run run = office.agent(doing(ToolCall.of("a", "Note", "{text: 'x'}"), ToolCall.of("b", "nope", "")))
                .build()
                .run("Go.");

        assertThat(run.calls())
                .extracting(each -> List.of(
                        each.call(),
                        each.step(),
                        each.ran(),
                        each.result().orElseThrow().getClass()))
                .containsExactly(
                        List.of(noting("a", "x"), 1, true, Observation.Success.class),
                        List.of(ToolCall.of("b", "nope", ""), 2, false, Observation.UnknownTool.class));
    }

    @Test
    void anAnswerThatIsSentBackIsNeverStreamed() {
        Screen screen = new Screen();
        ScriptedModel model = ScriptedModel.builder()
                .answer("It is hunter2.")
                .answer("I cannot say.")
                .build();
        Run run = office.agent(model)
                .listener(screen)
                .checkAnswers(answer -> Optional.of("Name no password.").filter(unused -> answer.contains("hunter2")))
                .build()
                .run("Go.");

        assertThat(Runs.lastText(model.requests().get(1))).contains("Name no password.");
        assertThat(screen.answer).hasToString(run.answerOrThrow()).hasToString("I cannot say.");
        assertThat(screen.events).doesNotContain("discard");
    }

    @Test
    void progressFromAWorkerIsToldOnTheDrivingThread() {
        List<Object> heard = new ArrayList<>();
        RunListener listener = new RunListener() {
            @Override
            public void onProgress(Run run, ToolCall call, String text) {
                heard.addAll(List.of(call.id(), text, Thread.currentThread()));
            }
        };
        Toolbox onWorker = OfficeToolbox.of(office)
                .withSpecs(spec -> spec.toBuilder().timeoutMillis(60_000).build());
        office.agent(doing(noting("a", "x")))
                .tools(onWorker)
                .listener(listener)
                .build()
                .run("Go.");

        assertThat(heard).containsExactly("a", "Filing x", Thread.currentThread());
    }
}

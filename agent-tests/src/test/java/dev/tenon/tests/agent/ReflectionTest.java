package dev.tenon.tests.agent;

import static dev.tenon.tests.agent.Runs.lastText;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Reflection;
import dev.tenon.model.Delta;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.run.Purpose;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.run.Step;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tests.agent.ShopToolbox.Count;
import dev.tenon.tests.agent.ShopToolbox.Crash;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReflectionTest {
    static final String FLAWED =
            "看过了：\n```json\n{\"missing_fact\": \"库存数量\", \"skipped_step\": \"\", \"error\": \"\", \"sound\": false}\n```";
    static final String SOUND = "{\"sound\": true}";

    private final Shop shop = new Shop();

    private Run run(Reflection reflection, ScriptedModel.Builder script) {
        ScriptedModel model = script.build();
        Run run = shop.agent(model).reflection(reflection).maxSteps(5).build().run("How many?");
        model.assertUsedUp();
        assertThat(model.requests()).allSatisfy(Runs::assertWellFormed);
        return run;
    }

    @Test
    void aFlawSendsTheLoopBackToWorkWithTools() {
        ScriptedModel model = ScriptedModel.builder()
                .answer("Some.")
                .answer(FLAWED)
                .call(new Count("a"))
                .answer("Five.")
                .answer(SOUND)
                .build();

        Run run = shop.agent(model).reflection(Reflection.always(3)).build().run("How many?");

        assertThat(run.answer()).contains("Five.");
        assertThat(lastText(model.requests().get(1)))
                .contains("Some.", "What fact is missing? What step was skipped? What is wrong?");
        assertThat(lastText(model.requests().get(2))).contains("missing_fact: 库存数量");
        assertThat(run.steps())
                .extracting(Step::purpose)
                .containsExactly(
                        Purpose.ACTING, Purpose.REFLECTING, Purpose.ACTING, Purpose.ACTING, Purpose.REFLECTING);
        assertThat(run.messages()).extracting(Message::text).doesNotContain(FLAWED, SOUND);
    }

    @Test
    void withNoTriggerThereIsNoExtraCall() {
        assertThat(run(
                                Reflection.onFailure(1),
                                ScriptedModel.builder().call(new Count("a")).answer("Five."))
                        .steps())
                .hasSize(2);
        assertThat(run(
                                Reflection.when(answer -> answer.contains("maybe"), 1),
                                ScriptedModel.builder().answer("Five."))
                        .steps())
                .hasSize(1);
    }

    @Test
    void aFailureOrTheUsersCheckTriggersItForSoManyRounds() {
        assertThat(run(
                                Reflection.onFailure(1),
                                ScriptedModel.builder()
                                        .call(new Crash(true))
                                        .answer("Five.")
                                        .answer(FLAWED)
                                        .answer("Unknown."))
                        .answer())
                .contains("Unknown.");
        assertThat(run(
                                Reflection.when(answer -> answer.contains("maybe"), 9),
                                ScriptedModel.builder()
                                        .answer("maybe 5")
                                        .answer(FLAWED)
                                        .answer("5"))
                        .answer())
                .contains("5");
    }

    @Test
    void theAnswerStandsIfTheCritiqueCannotBeReadOrTheBudgetEnds() {
        assertThat(run(
                                Reflection.always(2),
                                ScriptedModel.builder().answer("Some.").answer("It is all wrong!"))
                        .answer())
                .contains("Some.");
        assertThat(run(
                                Reflection.always(2),
                                ScriptedModel.builder().answer("Some.").call(new Count("a")))
                        .answer())
                .contains("Some.");
        assertThat(shop.ran).isEmpty();
        assertThat(run(
                                Reflection.always(2),
                                ScriptedModel.builder()
                                        .answer("Some.")
                                        .answer(FLAWED)
                                        .call(new Count("a"))
                                        .call(new Count("b"))
                                        .call(new Count("c")))
                        .answer())
                .contains("Some.");
    }

    @Test
    void aListenerHearsWhichTextIsTheAnswerAndWhenADraftIsDiscarded() {
        List<String> heard = new ArrayList<>();
        RunListener listener = new RunListener() {
            @Override
            public void onDelta(Run run, int step, Delta delta) {
                heard.add(step + " " + delta.kind());
            }

            @Override
            public void onDiscard(Run run, int step) {
                heard.add(step + " discarded");
            }
        };
        ScriptedModel model = ScriptedModel.builder()
                .answer("Some.")
                .answer(FLAWED)
                .think("Counting.")
                .call(new Count("a"))
                .answer("Five.")
                .build();

        shop.agent(model)
                .reflection(Reflection.always(1))
                .listener(listener)
                .build()
                .run("How many?");

        assertThat(heard)
                .containsExactly("1 ANSWER", "2 INTERNAL", "1 discarded", "3 ANSWER", "3 discarded", "4 ANSWER");
    }

    @Test
    void anAnswerWhoseReworkComesToNothingStandsAndIsShownAgain() {
        StringBuilder display = new StringBuilder();
        RunListener listener = new RunListener() {
            @Override
            public void onDelta(Run run, int step, Delta delta) {
                display.append(delta.kind() == Delta.Kind.ANSWER ? delta.text() : "");
            }

            @Override
            public void onDiscard(Run run, int step) {
                display.setLength(0);
            }
        };
        Model model = ScriptedModel.builder()
                .answer("Five.")
                .answer(FLAWED)
                .answer("")
                .answer("")
                .build();

        Run run = shop.agent(model)
                .reflection(Reflection.always(1))
                .listener(listener)
                .build()
                .run("How many?");

        assertThat(run.answer()).contains("Five.");
        assertThat(display).hasToString("Five.");
    }
}

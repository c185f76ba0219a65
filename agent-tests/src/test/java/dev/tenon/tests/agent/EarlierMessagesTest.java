package dev.tenon.tests.agent;

import static dev.tenon.tests.agent.Office.doing;
import static dev.tenon.tests.agent.Office.noting;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.agent.History;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Usage;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Observation;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EarlierMessagesTest {
    private static final Message CALL = ModelReply.of("", noting("a", "x")).message();
    private static final Message RESULT = Message.result(noting("a", "x"), new Observation.Success("Filed."));

    private final Office office = new Office();
    private final RunStore store = RunStore.inMemory();

    private static RunOptions after(List<Message> earlier) {
        return RunOptions.builder().id("r").messages(earlier).build();
    }

    @Test
    void aPrefixOfARunForksIt() {
        List<Message> prefix = office.agent(doing(noting("a", "x")))
                .build()
                .run("Note.")
                .messages()
                .subList(0, 3);
        ScriptedModel model = ScriptedModel.builder()
                .call(noting("a", "y"))
                .answer("Again.")
                .answer("Bye.")
                .build();
        Agent agent = office.agent(model).store(store).build();
        Run run = agent.reply(agent.run("Once more.", after(prefix)), "Thanks.", after(prefix));

        assertThat(model.requests()).allSatisfy(Runs::assertWellFormed);
        assertThat(model.requests().get(0).messages())
                .startsWith(prefix.toArray(Message[]::new))
                .hasSize(4);
        assertThat(run.messages()).startsWith(prefix.toArray(Message[]::new)).hasSize(9);
        assertThat(run.usage())
                .isEqualTo(
                        run.steps().stream().map(step -> step.reply().usage()).reduce(Usage.NONE, Usage::plus));
        assertThat(agent.find("r")).contains(run);
    }

    @Test
    void theyAreCompactedLikeAnyOthers() {
        List<Message> earlier = IntStream.range(0, 20)
                .mapToObj(i -> i % 2 == 0 ? Message.user("Question " + i) : Message.assistant("Answer " + i))
                .toList();
        ScriptedModel model = ScriptedModel.builder().answer("Yes.").build();
        office.agent(model).history(History.keepLast(2)).build().run("And?", after(earlier));

        assertThat(model.requests().get(0).messages()).hasSizeLessThan(8);
        assertThat(model.requests().get(0).messages().get(0).text()).contains("assistant: Answer 1");
    }

    @Test
    void unpairedOnesAreRefusedBeforeAnythingIsStored() {
        Agent agent = office.agent(doing()).store(store).build();

        assertThatThrownBy(() -> agent.run("Go.", after(List.of(CALL))))
                .hasMessageContainingAll("\"a\"", "wait for their results");
        assertThatThrownBy(() -> agent.run("Go.", after(List.of(CALL, Message.user("Hm."), RESULT))))
                .hasMessageContaining("Earlier message 1");
        assertThatThrownBy(() -> agent.run("Go.", after(List.of(RESULT)))).hasMessageContaining("no call that waits");
        assertThatThrownBy(() -> agent.run("Go.", after(List.of(CALL, RESULT, CALL, RESULT))))
                .hasMessageContaining("empty or taken");
        assertThat(store.list()).isEmpty();
    }
}

package dev.tenon.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.agent.Protocol;
import dev.tenon.annotation.Answer;
import dev.tenon.annotation.Param;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Run;
import dev.tenon.testing.ScriptedModel;
import jakarta.validation.constraints.Max;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TypedAnswerTest {
    @Answer
    record Verdict(
            boolean guilty,
            @Max(10) int years,
            @Param(defaultValue = "[]") List<String> reasons) {}

    @ParameterizedTest
    @EnumSource(Protocol.class)
    void anAnswerIsReadAndRepairedLikeArguments(Protocol protocol) {
        String label = protocol == Protocol.TEXT ? "Final Answer: " : "";
        ScriptedModel model = ScriptedModel.builder()
                .answer(label + "Guilty, I think.")
                .answer(label + "{\"guilty\": \"yes\", \"years\": 11}")
                .answer(label + "Here it is:\n```json\n{'Years': '3', 'guilty': True}\n```")
                .build();

        Run run = Agent.builder()
                .model(model)
                .protocol(protocol)
                .answerType(TypedAnswerTestVerdictAnswer.TYPE)
                .build()
                .run("Judge.");

        assertThat(run.answer(TypedAnswerTestVerdictAnswer.TYPE)).contains(new Verdict(true, 3, List.of()));
        assertThat(run.answer()).contains("{\"guilty\":true,\"years\":3,\"reasons\":[]}");
        assertThat(model.requests().get(0).instructions()).contains(TypedAnswerTestVerdictAnswer.TYPE.schema());
        assertThat(Runs.lastText(model.requests().get(2)))
                .contains("guilty: expected true or false", "years: expected a number of at most 10");
        assertThat(model.requests())
                .allSatisfy(request -> assertThat(request.toolChoice()).isEmpty());
    }

    @Test
    void askingForATypeThatTheAgentWasNotBuiltWithSaysSo() {
        Run run = Agent.builder()
                .model(request -> ModelReply.of("Guilty."))
                .build()
                .run("Judge.");

        assertThatThrownBy(() -> run.answer(TypedAnswerTestVerdictAnswer.TYPE))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("answerType");
    }

    @Answer
    record Next(String action) {}

    @ParameterizedTest
    @EnumSource(Protocol.class)
    void anAnswerThatFitsItsTypeIsNoCall(Protocol protocol) {
        Run run = new Shop()
                .agent(ScriptedModel.builder().answer("{\"action\": \"sell\"}").build())
                .protocol(protocol)
                .answerType(TypedAnswerTestNextAnswer.TYPE)
                .build()
                .run("What next?");

        assertThat(run.answer(TypedAnswerTestNextAnswer.TYPE)).contains(new Next("sell"));
    }
}

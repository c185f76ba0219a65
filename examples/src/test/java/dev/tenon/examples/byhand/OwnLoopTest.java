package dev.tenon.examples.byhand;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.examples.weather.Outings;
import dev.tenon.examples.weather.OutingsToolbox;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.Toolbox;
import org.junit.jupiter.api.Test;

class OwnLoopTest {
    private final Toolbox tools = OutingsToolbox.of(new Outings());

    @Test
    void theModelSeesTheResultAndAnswers() {
        ScriptedModel model = OwnLoop.script();

        assertThat(OwnLoop.answer(model, tools, OwnLoop.GOAL)).contains("heavy snow");
        assertThat(model.requests().get(1).messages().get(2).text())
                .isEqualTo("{\"celsius\":2,\"sky\":\"heavy snow\"}");
    }

    @Test
    void aModelThatNeverAnswersIsStopped() {
        Model model = request -> ModelReply.of("", ToolCall.of("get_weather", "{}"));

        assertThatThrownBy(() -> OwnLoop.answer(model, tools, OwnLoop.GOAL)).hasMessageContaining("10 steps");
    }
}

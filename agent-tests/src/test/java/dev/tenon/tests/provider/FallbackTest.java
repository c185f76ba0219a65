package dev.tenon.tests.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Run;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FallbackTest {
    private static Model failing(ModelException.Kind kind) {
        return request -> {
            throw new ModelException(kind, "No: " + kind);
        };
    }

    @ParameterizedTest
    @EnumSource(ModelException.Kind.class)
    void onlyAModelThatIsDownIsReplaced(ModelException.Kind kind) {
        Run run = Agent.builder()
                .model(failing(kind).withFallback(request -> ModelReply.of("Spare.")))
                .build()
                .run("Hi");

        assertThat(run.answer().isPresent()).isEqualTo(kind.name().matches("NETWORK|SERVER|RATE_LIMIT|QUOTA"));
    }

    @Test
    void ifBothFailNeitherFailureIsLost() {
        Model both = failing(ModelException.Kind.SERVER).withFallback(failing(ModelException.Kind.AUTHENTICATION));

        assertThat(Chat.failure(both, Chat.HI))
                .hasMessage("No: AUTHENTICATION")
                .satisfies(e -> assertThat(e.getSuppressed()[0]).hasMessage("No: SERVER"));
    }

    @Test
    void theSpareGetsWhatIsLeftOfTheTimeAndDoesNotFollowHalfAStream() throws IOException {
        ScriptedModel spare = ScriptedModel.builder().answer("Spare.").build();
        HttpReply cut = HttpReply.events(Chat.delta("{'content':'Hal'}"));
        try (LoopbackServer server = LoopbackServer.replying(cut, cut)) {
            Model model = Chat.at(server).stream(true).build().withFallback(spare);

            assertThatThrownBy(() -> model.stream(Chat.HI, delta -> {})).isInstanceOf(ModelException.class);
            assertThat(model.complete(Chat.HI.toBuilder()
                                    .timeLimit(Duration.ofMinutes(1))
                                    .build())
                            .text())
                    .isEqualTo("Spare.");
        }
        assertThat(spare.requests().get(0).timeLimit().orElseThrow()).isLessThan(Duration.ofMinutes(1));
    }
}

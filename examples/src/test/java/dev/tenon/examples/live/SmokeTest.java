package dev.tenon.examples.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.model.ModelReply;
import dev.tenon.testing.ScriptedModel;
import org.junit.jupiter.api.Test;

class SmokeTest {
    @Test
    void onlyAModelThatReportsTheToolsResultPasses() {
        assertThat(Smoke.passes(ScriptedModel.builder()
                        .call(new SmokeVaultToolbox.Password())
                        .reply(request -> ModelReply.of(
                                "It is " + request.messages().get(2).text()))
                        .build()))
                .isTrue();
        assertThat(Smoke.passes(request -> ModelReply.of("It is swordfish."))).isFalse();
    }
}

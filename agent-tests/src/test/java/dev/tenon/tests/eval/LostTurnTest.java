package dev.tenon.tests.eval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.eval.Eval;
import dev.tenon.eval.EvalCase;
import dev.tenon.model.Prices;
import dev.tenon.testing.ScriptedModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LostTurnTest {
    @Test
    void theReportsPageGivesNoCostWhenAnAgentThrew(@TempDir Path folder) throws IOException {
        Agent outOfScript = Agent.builder()
                .model(ScriptedModel.builder().call("none", "{}").build())
                .build();
        Path page = folder.resolve("eval.html");

        Eval.of(outOfScript)
                .add(EvalCase.of("refund", "Refund it.").expectAnswerContaining("Done"))
                .run()
                .writeHtml(
                        page,
                        Prices.builder().perMillionTokens("scripted", 1, 1).build());

        assertThat(Files.readString(page)).contains("tokens are lost").doesNotContain("at your prices");
    }
}

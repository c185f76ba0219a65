package dev.tenon.examples.refund;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefundDeskTest {
    @ParameterizedTest
    @CsvSource({"true, Refunded 249.90 euros.", "false, I cannot refund this"})
    void anotherAgentDecidesWhatTheFirstLeftWaiting(boolean approves, String answer, @TempDir Path folder) {
        Run paused = RefundDesk.agent(RefundDesk::script, RunStore.inFolder(folder))
                .run(RefundDesk.GOAL, RunOptions.builder().id(RefundDesk.ID).build());
        Agent later = RefundDesk.agent(RefundDesk::script, RunStore.inFolder(folder));

        Run run = RefundDesk.decide(later, later.find(RefundDesk.ID).orElseThrow(), approves, "manager");

        assertThat(paused.outcome()).isInstanceOf(Outcome.Paused.class);
        assertThat(run.answerOrThrow()).startsWith(answer);
    }
}

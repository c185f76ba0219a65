package dev.tenon.examples.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class RefundsTest {
    @Test
    @Timeout(120)
    void threeProcessesPayWhatTheManagerApproved(@TempDir Path folder) throws Exception {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();

        Processes.runInTurn(Refunds.STAGES, folder, new PrintStream(printed, true, UTF_8));

        Run run = Agent.builder()
                .model(Scripts::support)
                .store(RunStore.inFolder(folder.resolve("runs")))
                .build()
                .find(Refunds.ID)
                .orElseThrow();
        assertThat(run.answer()).contains("The bank has paid 200 euros for order A-17. Sorry for the trouble.");
        assertThat(run.approvals()).singleElement().satisfies(approval -> {
            assertThat(approval.call().arguments()).contains("500");
            assertThat(approval.edit().orElseThrow().arguments()).contains("200");
        });
        assertThat(printed.toString(UTF_8))
                .containsSubsequence("== start", "500", "== approve", "== webhook", "has paid 200");
    }
}

package dev.tenon.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.zaxxer.hikari.HikariDataSource;
import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.store.RunStoreException;
import dev.tenon.testing.ScriptedModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Real processes that share a store. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FolderProcessesTest {
    private final List<Process> processes = new ArrayList<>();
    private HikariDataSource pool;
    private String place;
    private RunStore store;
    private Agent agent;

    @Nullable
    String url() {
        return null;
    }

    @BeforeEach
    void storeAnUnfinishedRun(@TempDir Path folder) {
        pool = Contender.pool(url());
        place = pool == null
                ? folder.toString()
                : "p" + java.util.UUID.randomUUID().toString().replace("-", "");
        store = Contender.open(place, pool);
        agent = Agent.builder()
                .model(ScriptedModel.builder().answer("Taken over.").build())
                .store(store)
                .build();
        agent.run(
                "Go on \0 \ud800\n.",
                RunOptions.builder().id(Contender.RUN).yieldAfter(0).build());
    }

    @AfterEach
    void stop() throws InterruptedException {
        for (Process process : processes) {
            process.destroyForcibly().waitFor();
        }
        if (pool != null) {
            pool.close();
        }
    }

    /** Returns a line for each thread. */
    private List<String> contend(int processCount, int threads) throws IOException {
        ProcessBuilder command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Contender.class.getName(),
                        place,
                        "" + threads)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        if (pool != null) {
            command.environment().put("CONTENDER_URL", url());
        }
        for (int i = 0; i < processCount; i++) {
            processes.add(command.start());
        }
        for (Process process : processes) {
            assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("ready");
        }
        for (Process process : processes) {
            process.getOutputStream().write('\n');
            process.getOutputStream().flush();
        }
        List<String> reports = new ArrayList<>();
        for (Process process : processes) {
            process.inputReader(UTF_8).lines().limit(threads).forEach(reports::add);
        }
        return reports;
    }

    @Test
    void ofSixteenThreadsInTwoProcessesOneDrives() throws Exception {
        assertThat(contend(2, 8)).hasSize(16).containsOnly("drives", "BUSY").containsOnlyOnce("drives");
        for (Process process : processes) {
            process.getOutputStream().close();
            assertThat(process.waitFor()).isZero();
        }
        Run run = agent.find(Contender.RUN).orElseThrow();
        assertThat(run.steps()).hasSize(1);
        assertAnswer(run, "Done.");
    }

    @Test
    void aKilledDriversRunCanBeTakenOver() throws Exception {
        assertThat(contend(1, 1)).containsExactly("drives");
        StoreContract.assertRefused(RunStoreException.Kind.BUSY, () -> store.acquire(Contender.RUN));
        processes.get(0).destroyForcibly().waitFor();
        DatabaseContract.awaitLease(store, Contender.RUN).close();
        assertAnswer(agent.resume(agent.find(Contender.RUN).orElseThrow()), "Taken over.");
    }

    @Test
    void ofTwoDriversThatADeletedLockLetInTheSecondToAppendIsRefused() throws Exception {
        assumeTrue(pool == null, "Only a folder has a lock file.");
        Path lockFile = Path.of(place, ".lock");
        try (RunStore.Lease first = store.acquire(Contender.RUN)) {
            Files.delete(lockFile);
            assertThat(contend(1, 1)).containsExactly("drives");
            processes.get(0).getOutputStream().close();
            assertThat(processes.get(0).waitFor()).isZero();

            StoreContract.assertRefused(RunStoreException.Kind.STALE, () -> first.append(first.length(), "{}"))
                    .hasMessageContaining(".lock");
        }
        assertAnswer(agent.find(Contender.RUN).orElseThrow(), "Done.");
    }

    @Test
    void aProcessThatStillHoldsADeletedLockTakesNewOnesWhereOthersSeeThem() throws Exception {
        assumeTrue(pool == null, "Only a folder has a lock file.");
        try (RunStore.Lease old = store.acquire("other")) {
            Files.delete(Path.of(place, ".lock"));
            assertThat(contend(1, 1)).containsExactly("drives");

            StoreContract.assertRefused(RunStoreException.Kind.BUSY, () -> store.acquire(Contender.RUN));
            StoreContract.assertRefused(RunStoreException.Kind.BUSY, () -> store.acquire("other"));
            old.append(0, "1");
        }
    }

    private static void assertAnswer(Run run, String answer) {
        assertThat(run.outcome())
                .isInstanceOfSatisfying(
                        Outcome.Answered.class, end -> assertThat(end.answer()).isEqualTo(answer));
    }
}

package dev.tenon.temporal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.tool.Observation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfEnvironmentVariable(named = "TENON_TEMPORAL", matches = ".+")
class KilledWorkerIT {
    private static final int KILLS = Integer.getInteger("tenon.kills", 3);

    @TempDir
    Path folder;

    private final List<Process> started = new ArrayList<>();

    @Test
    void oneOfTwoWorkersIsKilledAgainAndAgain() throws Exception {
        Path ledger = Files.createFile(folder.resolve("ledger"));
        RunStore store = RunStore.inFolder(folder.resolve("runs"));
        TemporalRuns runs = TemporalRuns.of(PayingWorker.connect(), PayingWorker.QUEUE, PayingWorker.agent(folder))
                .withTakeoverAfter(Duration.ofSeconds(1));
        String id = UUID.randomUUID().toString();
        Random random = new Random(1);
        try {
            startWorker();
            assertTimeoutPreemptively(Duration.ofMinutes(1), () -> runs.start(id, "Pay the invoices."));
            List<String> stored = List.of();
            for (int kill = 0; kill < KILLS; kill++) {
                Process victim = startWorker();
                awaitWork(victim);
                Thread.sleep(random.nextInt(250));
                List<String> before = store.read(id);
                assertThat(victim.destroyForcibly().waitFor())
                        .as("death by SIGKILL")
                        .isEqualTo(128 + 9);
                assertThat(before.subList(0, stored.size())).isEqualTo(stored);
                stored = before;
            }
            Files.createFile(folder.resolve("enough"));
            Run run = runs.await(id, Duration.ofMinutes(1));

            assertThat(run.answer()).contains("All paid.");
            assertThat(store.read(id).subList(0, stored.size())).isEqualTo(stored);
            checkPayments(run, Files.readAllLines(ledger));
        } finally {
            for (Process worker : started) {
                worker.destroyForcibly().waitFor();
            }
        }
    }

    private static void checkPayments(Run run, List<String> ledger) {
        List<Observation> seen = run.steps().stream()
                .flatMap(step -> step.observations().stream())
                .toList();
        List<String> paid = seen.stream()
                .filter(Observation.Success.class::isInstance)
                .map(each -> each.text().substring("paid ".length()))
                .toList();
        int interrupted = (int)
                seen.stream().filter(Observation.Interrupted.class::isInstance).count();
        assertThat(ledger)
                .doesNotHaveDuplicates()
                .containsAll(paid)
                .hasSizeLessThanOrEqualTo(paid.size() + interrupted);
        assertThat(seen).hasSize(paid.size() + interrupted);
        assertThat(interrupted).isLessThanOrEqualTo(KILLS);
        System.out.printf("%d kills, %d payments, %d calls interrupted%n", KILLS, ledger.size(), interrupted);
    }

    private Process startWorker() throws IOException {
        Process worker = WorkerProcess.start(PayingWorker.class, folder);
        started.add(worker);
        return worker;
    }

    /** A worker is killed only once it has had a share of the run. */
    private void awaitWork(Process worker) throws Exception {
        Instant deadline = Instant.now().plusSeconds(90);
        while (!Files.deleteIfExists(folder.resolve("worked-" + worker.pid()))) {
            if (!worker.isAlive() || Instant.now().isAfter(deadline)) {
                throw new AssertionError("The worker did no work: " + Files.readString(folder.resolve("log")));
            }
            Thread.sleep(5);
        }
    }
}

package dev.tenon.temporal;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.tenon.run.Run;
import dev.tenon.tool.Observation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Two worker processes on a real Temporal and a real PostgreSQL, which the suite 41-temporal starts. */
@EnabledIfEnvironmentVariable(named = "TENON_TEMPORAL", matches = ".+")
@EnabledIfEnvironmentVariable(named = "TENON_POSTGRES_CONTROL", matches = ".+")
@Timeout(180)
class PostgresOutageIT {
    @TempDir
    Path folder;

    private final Map<Long, Process> workers = new HashMap<>();
    private final HikariDataSource pool = GatedWorker.pool();

    @AfterEach
    void stop() throws InterruptedException {
        for (Process worker : workers.values()) {
            worker.destroyForcibly().waitFor();
        }
        pool.close();
    }

    @Test
    void nothingIsPaidTwiceAndNoFinishedResultIsLost() throws Exception {
        Files.createFile(folder.resolve("ledger"));
        pool.setConnectionTimeout(30_000);
        TemporalRuns runs = TemporalRuns.of(
                        PayingWorker.connect(), GatedWorker.QUEUE, GatedWorker.agent(GatedWorker.store(pool), folder))
                .withTakeoverAfter(Duration.ofSeconds(2));
        for (int i = 0; i < 2; i++) {
            Process worker = WorkerProcess.start(GatedWorker.class, folder);
            workers.put(worker.pid(), worker);
        }
        String id = UUID.randomUUID().toString();
        runs.start(id, "Pay the invoices.");

        // The database crashes in mid-tool, and the tool returns while it is away.
        awaitPayer(1);
        database("crash");
        letReturn(1);
        Thread.sleep(1000);
        database("start");

        // It is back before the tool returns, but the pool's connections are dead.
        awaitPayer(2);
        database("crash");
        database("start");
        letReturn(2);

        // The worker dies with it. A second run of this call would return at once, and show in the ledger.
        Process payer = awaitPayer(3);
        database("crash");
        assertThat(payer.destroyForcibly().waitFor()).as("death by SIGKILL").isEqualTo(128 + 9);
        letReturn(3);
        database("start");

        assertThat(awaitPayer(4)).isNotSameAs(payer);
        letReturn(4);
        Run run = runs.await(id, Duration.ofMinutes(1));

        assertThat(run.answer()).contains("All paid.");
        assertThat(ledger()).extracting(line -> line.split(" ", -1)[0]).containsExactly("1", "2", "3", "4");
        assertThat(run.steps().stream().flatMap(step -> step.observations().stream()))
                .extracting(seen -> seen instanceof Observation.Interrupted ? "interrupted" : seen.text())
                .containsExactly("paid 1", "paid 2", "interrupted", "paid 4");
    }

    private List<String> ledger() throws IOException {
        return Files.readAllLines(folder.resolve("ledger"));
    }

    private Process awaitPayer(int invoice) throws Exception {
        Instant deadline = Instant.now().plusSeconds(60);
        while (ledger().size() < invoice) {
            if (Instant.now().isAfter(deadline)) {
                throw new AssertionError("Nobody paid " + invoice + ": " + Files.readString(folder.resolve("log")));
            }
            Thread.sleep(10);
        }
        return workers.get(Long.parseLong(ledger().get(invoice - 1).split(" ", -1)[1]));
    }

    private void letReturn(int invoice) throws IOException {
        Files.createFile(folder.resolve("return-" + invoice));
    }

    private void database(String action) throws Exception {
        Path output = folder.resolve("control");
        Process control = new ProcessBuilder(System.getenv("TENON_POSTGRES_CONTROL"), action)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        assertThat(control.waitFor()).as(Files.readString(output)).isZero();
    }
}

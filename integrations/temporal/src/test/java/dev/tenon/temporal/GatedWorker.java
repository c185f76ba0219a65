package dev.tenon.temporal;

import com.zaxxer.hikari.HikariDataSource;
import dev.tenon.agent.Agent;
import dev.tenon.annotation.Tool;
import dev.tenon.jdbc.JdbcRunStore;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.store.RunStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;

/** A worker process on PostgreSQL. Each payment is written to a ledger, and returns once the file "return-N" appears. */
final class GatedWorker {
    static final String QUEUE = "gated-payments";
    static final int INVOICES = 4;
    static final Duration LEASE = Duration.ofSeconds(12);

    private final Path folder;

    private GatedWorker(Path folder) {
        this.folder = folder;
    }

    @Tool("Pays an invoice.")
    String pay(int invoice) throws IOException, InterruptedException {
        String line = invoice + " " + ProcessHandle.current().pid() + "\n";
        Files.writeString(folder.resolve("ledger"), line, StandardOpenOption.APPEND);
        while (Files.notExists(folder.resolve("return-" + invoice))) {
            Thread.sleep(5);
        }
        return "paid " + invoice;
    }

    static HikariDataSource pool() {
        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl(System.getenv("TENON_POSTGRES_URL"));
        pool.setMaximumPoolSize(3);
        // Shorter than an outage, so that the store has to wait it out, and the pool cannot do so for it.
        pool.setConnectionTimeout(250);
        return pool;
    }

    static RunStore store(HikariDataSource pool) {
        return JdbcRunStore.builder(pool).leaseTime(LEASE).createTables(true).build();
    }

    static Agent agent(RunStore store, Path folder) {
        Model model = request -> {
            int next = request.messages().size() / 2 + 1;
            return next > INVOICES
                    ? ModelReply.of("All paid.")
                    : ModelReply.of("", new GatedWorkerToolbox.Pay(next).toCall());
        };
        return Agent.builder()
                .model(model)
                .tools(GatedWorkerToolbox.of(new GatedWorker(folder)))
                .store(store)
                .build();
    }

    public static void main(String[] args) throws IOException {
        WorkerProcess.serve(QUEUE, agent(store(pool()), Path.of(args[0])));
    }
}

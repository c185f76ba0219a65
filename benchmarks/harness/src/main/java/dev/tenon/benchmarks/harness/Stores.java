package dev.tenon.benchmarks.harness;

import com.zaxxer.hikari.HikariDataSource;
import dev.tenon.jdbc.JdbcRunStore;
import dev.tenon.store.RunStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** The stores that are measured. */
enum Stores {
    FOLDER("Folder"),
    POSTGRESQL("PostgreSQL"),
    RESERVED("PostgreSQL, `reserveConnection`");

    final String label;

    Stores(String label) {
        this.label = label;
    }

    /** Every process that opens a store of one kind finds the same runs. */
    void use(Consumer<RunStore> work) throws IOException {
        if (this == FOLDER) {
            work.accept(RunStore.inFolder(Files.createDirectories(Path.of("harness/target/runs"))));
            return;
        }
        try (HikariDataSource pool = pool()) {
            work.accept(JdbcRunStore.builder(pool)
                    .reserveConnection(this == RESERVED)
                    .createTables(true)
                    .build());
        }
    }

    static HikariDataSource pool() {
        String url = System.getenv("TENON_POSTGRES_URL");
        if (url == null) {
            throw new IllegalStateException("This benchmark needs PostgreSQL. Start it with benchmarks/run.");
        }
        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl(url);
        return pool;
    }
}

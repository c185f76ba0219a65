package dev.tenon.benchmarks.harness;

import com.zaxxer.hikari.HikariDataSource;
import dev.tenon.agent.Agent;
import dev.tenon.benchmarks.Work;
import dev.tenon.benchmarks.tenon.TenonShop;
import dev.tenon.benchmarks.tenon.TenonShopToolbox;
import dev.tenon.jdbc.JdbcRunStore;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.tool.ToolCall;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import javax.sql.DataSource;

/** Times {@link Agent#findPaused} beside reading every run of the store. */
final class PausedSearch {
    private static final int PAUSED = 20;
    private static final int SAMPLES = 3;

    private PausedSearch() {}

    static void print(int runs) throws SQLException {
        try (HikariDataSource pool = Stores.pool()) {
            RunStore store = JdbcRunStore.builder(pool)
                    .tablePrefix("search_")
                    .createTables(true)
                    .build();
            Agent agent = agent(store);
            Agent asking = agent.toBuilder()
                    .tools(agent.tools()
                            .withSpecs(spec -> spec.toBuilder().approval(true).build()))
                    .build();
            for (int i = 0; i < PAUSED; i++) {
                asking.run(Work.GOAL);
            }
            copy(agent.run(Work.GOAL).id(), runs - PAUSED - 1, pool);
            Table table =
                    new Table(PAUSED + " paused runs among " + store.list().size());
            measure(agent, store, Stores.POSTGRESQL.label, table);
            table.print();
        }
    }

    private static void measure(Agent agent, RunStore store, String row, Table table) {
        long[] finding = new long[SAMPLES];
        long[] reading = new long[SAMPLES];
        for (int i = 0; i < SAMPLES; i++) {
            reading[i] = nanos(() -> readAll(agent, store));
            finding[i] = nanos(agent::findPaused);
        }
        double found = Table.median(Arrays.stream(finding)) / 1e6;
        double read = Table.median(Arrays.stream(reading)) / 1e6;
        table.put(row, "`findPaused`", "%,.0f ms", found);
        table.put(row, "Reading all", "%,.0f ms", read);
        table.put(row, "Ratio", "1 to %.0f", read / found);
    }

    /** Makes one call, and answers. */
    private static Agent agent(RunStore store) {
        return Agent.builder()
                .model(request -> request.messages().size() == 1
                        ? ModelReply.of("", ToolCall.of("call_1", "stock", Work.SCALARS))
                        : ModelReply.of("An answer of ordinary length."))
                .tools(TenonShopToolbox.of(new TenonShop()))
                .store(store)
                .build();
    }

    /** Driving each run would take minutes of synced appends. An id of digits is in UTF-16 with a zero before each byte. */
    private static void copy(String id, int copies, DataSource database) throws SQLException {
        String statement = """
                WITH original AS (SELECT * FROM search_runs WHERE run_id = ?),
                copies AS (
                  INSERT INTO search_runs (run_key, run_id, entry_count)
                  SELECT encode(sha256(decode(regexp_replace(i::text, '(.)', '003\\1', 'g'), 'hex')), 'hex'), i, entry_count
                  FROM original, generate_series(1, ?) AS i RETURNING run_key)
                INSERT INTO search_entries
                SELECT copies.run_key, n, entry FROM copies, original JOIN search_entries USING (run_key)""";
        try (Connection connection = database.getConnection();
                PreparedStatement insert = connection.prepareStatement(statement);
                Statement analyze = connection.createStatement()) {
            insert.setString(1, id);
            insert.setInt(2, copies);
            insert.executeUpdate();
            analyze.execute("ANALYZE search_runs, search_entries");
        }
    }

    private static List<Run> readAll(Agent agent, RunStore store) {
        return store.list().stream()
                .map(id -> agent.find(id).orElseThrow())
                .filter(run -> run.outcome() instanceof Outcome.Paused)
                .toList();
    }

    private static long nanos(Supplier<List<Run>> search) {
        long start = System.nanoTime();
        int found = search.get().size();
        long nanos = System.nanoTime() - start;
        if (found != PAUSED) {
            throw new IllegalStateException(found + " paused runs were found, not " + PAUSED + ".");
        }
        return nanos;
    }
}

package dev.tenon.jdbc;

import static java.util.Objects.requireNonNull;

import dev.tenon.store.RunStore;
import dev.tenon.store.RunStoreException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Keeps runs in PostgreSQL or H2. Each operation is a short transaction on a thread of the store's own, so it is outside
 * any transaction of the caller's, and by default no connection is held in between. There is nothing to close.
 */
public final class JdbcRunStore implements RunStore {
    private final Database database;
    private final Database leaseDatabase;
    private final Tables tables;
    private final Duration leaseTime;

    private JdbcRunStore(Builder builder) {
        this.leaseTime = builder.leaseTime;
        this.database = new Database(new Connections.Borrowed(builder.dataSource), builder.tablePrefix, leaseTime);
        this.leaseDatabase = builder.reserveConnection
                ? new Database(new ReservedConnection(builder.dataSource), builder.tablePrefix, leaseTime)
                : database;
        this.tables = new Tables(database, builder.tablePrefix);
    }

    /** Starts a store on a data source, which should be a pool. */
    public static Builder builder(DataSource dataSource) {
        return new Builder(requireNonNull(dataSource, "dataSource"));
    }

    /** Returns the SQL script that creates this store's tables, for a migration tool. It needs no connection. */
    public String tablesSql() {
        return String.join(";\n", tables.statements()) + ";\n";
    }

    @Override
    public Lease acquire(String runId) {
        return lease(runId);
    }

    private JdbcLease lease(String runId) {
        RunKey run = new RunKey(runId);
        tables.check();
        return JdbcLease.take(database, leaseDatabase, run, leaseTime);
    }

    @Override
    public List<String> read(String runId) {
        RunKey run = new RunKey(runId);
        tables.check();
        // One statement, so that the count and the entries are of one moment.
        List<Row> rows = database.transact(runId, sql -> sql.query("""
                SELECT r.entry_count, e.n, e.entry FROM {runs} r LEFT JOIN {entries} e ON e.run_key = r.run_key
                WHERE r.run_key = ? AND r.entry_count > 0 ORDER BY e.n""", Row::of, run.hash()));
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (row.number() != i || row.count() != rows.size() || row.entry() == null) {
                String detail = "its rows are not the entries 0 to " + (row.count() - 1);
                throw new RunStoreException(RunStoreException.Kind.DAMAGED, runId, detail, null);
            }
        }
        return rows.stream().map(row -> requireNonNull(row.entry())).toList();
    }

    @Override
    public Optional<String> firstEntry(String runId) {
        RunKey run = new RunKey(runId);
        tables.check();
        String first = "SELECT entry FROM {entries} WHERE run_key = ? AND n = 0";
        return database.transact(runId, sql -> sql.query(first, row -> row.getString(1), run.hash())).stream()
                .findFirst();
    }

    private record Row(long count, long number, @Nullable String entry) {
        static Row of(ResultSet row) throws SQLException {
            return new Row(row.getLong(1), row.getLong(2), row.getString(3));
        }
    }

    @Override
    public List<String> list() {
        tables.check();
        List<String> ids = database.transact(
                "", sql -> sql.query("SELECT run_id FROM {runs} WHERE entry_count > 0", row -> row.getString(1)));
        // Sorted here, since a database's collation need not be Java's.
        return ids.stream().map(RunKey::unescape).sorted().toList();
    }

    @Override
    public void forEachLastEntry(BiConsumer<String, String> visitor) {
        tables.check();
        LastEntries.forEach(database, visitor);
    }

    @Override
    public boolean delete(String runId) {
        try (JdbcLease lease = lease(runId)) {
            return lease.deleteEntries();
        }
    }

    /** The settings of a {@link JdbcRunStore}. */
    public static final class Builder {
        private final DataSource dataSource;
        private String tablePrefix = "tenon_";
        private Duration leaseTime = Duration.ofSeconds(30);
        private boolean createTables;
        private boolean reserveConnection;

        private Builder(DataSource dataSource) {
            this.dataSource = dataSource;
        }

        /** Sets what the tables' names start with: up to 40 of a-z, 0-9 and _, and no digit first. Default: tenon_. */
        public Builder tablePrefix(String prefix) {
            if (!prefix.matches("[a-z_][a-z0-9_]{0,39}")) {
                throw new IllegalArgumentException("The tablePrefix is no plain name. Give 1 to 40 of a-z, 0-9 and _,"
                        + " with no digit first. To choose a schema, set it on the DataSource.");
            }
            this.tablePrefix = prefix;
            return this;
        }

        /**
         * Sets how long a run stays held after its driver has died, and how long an append waits for a database that is
         * away: from 100 ms to a day. Default: 30 seconds.
         */
        public Builder leaseTime(Duration time) {
            if (time.compareTo(Duration.ofMillis(100)) < 0 || time.compareTo(Duration.ofDays(1)) > 0) {
                throw new IllegalArgumentException("The leaseTime is " + time + ". Give from 100 ms to a day.");
            }
            this.leaseTime = time;
            return this;
        }

        /**
         * Sets whether the store keeps one of the pool's connections while it holds any run, so that tools which take
         * all the others cannot keep it from renewing leases and storing results. The pool needs two or more. Default:
         * false.
         */
        public Builder reserveConnection(boolean reserve) {
            this.reserveConnection = reserve;
            return this;
        }

        /** Sets whether {@link #build} creates missing tables, which instances may do at once. Default: false. */
        public Builder createTables(boolean create) {
            this.createTables = create;
            return this;
        }

        /**
         * Returns the store. It connects now only if it is to create the schema.
         *
         * @throws RunStoreException if the schema cannot be created, or is of a later release
         */
        public JdbcRunStore build() {
            JdbcRunStore store = new JdbcRunStore(this);
            if (createTables) {
                store.tables.create();
            }
            return store;
        }
    }
}

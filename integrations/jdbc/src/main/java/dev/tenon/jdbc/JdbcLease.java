package dev.tenon.jdbc;

import dev.tenon.store.RunStore;
import dev.tenon.store.RunStoreException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.UUID;

/**
 * A random token in a run's row, with an end by the database's clock. Every write first updates that row on condition
 * that the token is still there, so a takeover comes wholly before the write, which then fails, or wholly after it.
 */
final class JdbcLease implements RunStore.Lease {
    private static final System.Logger LOGGER = System.getLogger("dev.tenon");
    private static final String END = "CURRENT_TIMESTAMP + CAST(? AS BIGINT) * INTERVAL '0.001' SECOND";
    private static final String IF_HELD = " WHERE run_key = ? AND holder = ?";
    private static final String UNIQUE_VIOLATION = "23505";

    private final Database database;
    private final RunKey run;
    private final String key;
    private final Duration time;
    private final String token = UUID.randomUUID().toString();
    private volatile boolean open = true;

    private JdbcLease(Database database, RunKey run, Duration time) {
        this.database = database;
        this.run = run;
        this.key = run.hash();
        this.time = time;
    }

    /** The claim can wait for another driver's row lock, so it stays off the connection that renewals may share. */
    static JdbcLease take(Database forClaim, Database database, RunKey run, Duration time) {
        JdbcLease lease = new JdbcLease(database, run, time);
        try {
            if (!forClaim.transact(run.id(), lease::claim)) {
                throw lease.busy("");
            }
        } catch (RunStoreException e) {
            throw Database.hasState(e, UNIQUE_VIOLATION) ? lease.busy("") : e;
        }
        database.connections().leaseOpened();
        if (database.connections() instanceof ReservedConnection) {
            // The first use takes the connection, which must happen before any tool can.
            lease.renew();
        } else {
            Database.later(time.dividedBy(3), lease::renew);
        }
        return lease;
    }

    private boolean claim(Sql sql) throws SQLException {
        String takeOver = "UPDATE {runs} SET holder = ?, held_until = " + END
                + " WHERE run_key = ? AND (holder IS NULL OR held_until < CURRENT_TIMESTAMP)";
        String create = "INSERT INTO {runs} (run_key, run_id, entry_count, holder, held_until) SELECT ?, ?, 0, ?, "
                + END + " WHERE NOT EXISTS (SELECT 1 FROM {runs} WHERE run_key = ?)";
        return sql.update(takeOver, token, time.toMillis(), key) == 1
                || sql.update(create, key, run.escaped(), token, time.toMillis(), key) == 1;
    }

    private void renew() {
        try {
            if (open && database.transact(run.id(), this::extend)) {
                Database.later(time.dividedBy(3), this::renew);
            }
        } catch (RunStoreException e) {
            LOGGER.log(
                    System.Logger.Level.WARNING,
                    "A run's lease could not be renewed. It will be tried again. If tools fill the connection pool, build the store with reserveConnection(true).",
                    e);
            Database.later(time.dividedBy(6), this::renew);
        }
    }

    private boolean extend(Sql sql) throws SQLException {
        return sql.update("UPDATE {runs} SET held_until = " + END + IF_HELD, time.toMillis(), key, token) == 1;
    }

    /** Locks the run's row until the transaction ends. */
    private void fence(Sql sql) throws SQLException {
        if (!open) {
            throw busy("this lease is closed");
        }
        if (!extend(sql)) {
            throw busy("this driver's lease ran out and was taken over; if that recurs, raise leaseTime");
        }
    }

    @Override
    public long length() {
        return database.transact(run.id(), this::count);
    }

    private long count(Sql sql) throws SQLException {
        return sql.number("SELECT entry_count FROM {runs} WHERE run_key = ?", key);
    }

    @Override
    public void append(long expectedLength, String entry) {
        // A driver would silently turn a lone surrogate into a question mark.
        if (entry.codePoints().anyMatch(c -> c == 0 || c == '\n' || Character.getType(c) == Character.SURROGATE)) {
            throw new IllegalArgumentException(
                    "An entry holds a line feed, a NUL or a lone surrogate. Give one line of JSON, with those escaped.");
        }
        try {
            database.transact(run.id(), sql -> {
                fence(sql);
                return insert(sql, expectedLength, entry);
            });
        } catch (RunStoreException e) {
            // The attempt may have been committed, with only the answer lost.
            retry(e, sql -> {
                fence(sql);
                return isStored(sql, expectedLength, entry) || insert(sql, expectedLength, entry);
            });
        }
    }

    private boolean insert(Sql sql, long number, String entry) throws SQLException {
        String advance = "UPDATE {runs} SET entry_count = entry_count + 1 WHERE run_key = ? AND entry_count = ?";
        if (sql.update(advance, key, number) == 0) {
            String detail = "it has " + count(sql) + " entries, not " + number;
            throw new RunStoreException(RunStoreException.Kind.STALE, run.id(), detail, null);
        }
        return sql.update("INSERT INTO {entries} (run_key, n, entry) VALUES (?, ?, ?)", key, number, entry) == 1;
    }

    private boolean isStored(Sql sql, long number, String entry) throws SQLException {
        return sql.query(
                        "SELECT entry FROM {entries} WHERE run_key = ? AND n = ?", row -> row.getString(1), key, number)
                .contains(entry);
    }

    /** Tries failed work again for as long as the lease can hold, and else throws the latest failure. */
    private void retry(RunStoreException first, Database.Work<Boolean> work) {
        Outage outage = new Outage(time);
        RunStoreException latest = first;
        while (Outage.mayPass(latest) && outage.awaitAttempt()) {
            try {
                database.transact(run.id(), work);
                return;
            } catch (RunStoreException e) {
                latest = e;
            }
        }
        throw latest;
    }

    /** Returns whether there was a run. Its row goes when the lease is closed. */
    boolean deleteEntries() {
        return database.transact(run.id(), sql -> {
            fence(sql);
            sql.update("DELETE FROM {entries} WHERE run_key = ?", key);
            return sql.update("UPDATE {runs} SET entry_count = 0 WHERE run_key = ? AND entry_count > 0", key) == 1;
        });
    }

    @Override
    public void close() {
        if (!open) {
            return;
        }
        open = false;
        database.connections().leaseClosing();
        try {
            database.transact(run.id(), this::release);
        } catch (RunStoreException e) {
            // The caller's work is stored, so it need not wait for this.
            Database.later(Duration.ZERO, () -> releaseAfter(e));
        }
    }

    private void releaseAfter(RunStoreException failure) {
        try {
            retry(failure, this::release);
        } catch (RunStoreException e) {
            LOGGER.log(
                    System.Logger.Level.WARNING,
                    "A run's lease could not be given up. It ends within " + time + ".",
                    e);
        }
    }

    private boolean release(Sql sql) throws SQLException {
        return sql.update("DELETE FROM {runs}" + IF_HELD + " AND entry_count = 0", key, token) == 1
                || sql.update("UPDATE {runs} SET holder = NULL, held_until = NULL" + IF_HELD, key, token) == 1;
    }

    private RunStoreException busy(String detail) {
        return new RunStoreException(RunStoreException.Kind.BUSY, run.id(), detail, null);
    }
}

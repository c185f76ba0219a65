package dev.tenon.jdbc;

import dev.tenon.store.RunStoreException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/**
 * Runs short transactions on threads of its own. Spring and JTA bind a transaction to the caller's thread, so on another
 * thread even a transaction-aware data source gives a free connection. Nor can an interrupt cut a commit short.
 */
final class Database {
    private static final Executor THREADS = Executors.newCachedThreadPool(task -> {
        // No inheritable thread locals, which could carry a transaction over.
        Thread thread = new Thread(null, task, "tenon-jdbc", 0, false);
        thread.setDaemon(true);
        thread.setContextClassLoader(Database.class.getClassLoader());
        return thread;
    });

    private final Connections connections;
    private final String prefix;
    private final String postgresSettings;

    interface Work<T> {
        T in(Sql sql) throws SQLException;
    }

    Database(Connections connections, String prefix, Duration leaseTime) {
        this.connections = connections;
        this.prefix = prefix;
        // A driver that freezes within a transaction must not keep its row locked for ever.
        this.postgresSettings = "SET LOCAL idle_in_transaction_session_timeout = "
                + Math.max(leaseTime.toMillis(), 10_000)
                + "; SELECT set_config('synchronous_commit', 'on', true)"
                + " WHERE current_setting('synchronous_commit') = 'off'";
    }

    Connections connections() {
        return connections;
    }

    static void later(Duration delay, Runnable task) {
        CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS, THREADS)
                .execute(task);
    }

    /** Whether a failure's SQLSTATE starts so. */
    static boolean hasState(RunStoreException failure, String start) {
        return failure.getCause() instanceof SQLException cause
                && String.valueOf(cause.getSQLState()).startsWith(start);
    }

    <T> T transact(String runId, Work<T> work) {
        try {
            return CompletableFuture.supplyAsync(() -> connected(work), THREADS).join();
        } catch (CompletionException e) {
            Throwable cause = e.getCause();
            if (cause instanceof Error error) {
                throw error;
            }
            if (cause instanceof RunStoreException refusal) {
                // Again, for the caller's stack trace.
                refusal.fillInStackTrace();
                throw refusal;
            }
            // A URL may hold a password.
            String detail = String.valueOf(cause).replaceAll("jdbc:\\S+", "its URL");
            throw new RunStoreException(RunStoreException.Kind.UNAVAILABLE, runId, detail, cause);
        }
    }

    private interface Undo extends AutoCloseable {
        @Override
        void close() throws SQLException;
    }

    private <T> T connected(Work<T> work) {
        try {
            return connections.use(connection -> {
                Undo settings = configure(connection);
                try (settings) {
                    return committed(connection, work);
                }
            });
        } catch (SQLException e) {
            throw new CompletionException(e);
        }
    }

    /** Not every pool resets a connection, so it goes back as it came. */
    private static Undo configure(Connection connection) throws SQLException {
        boolean autoCommit = connection.getAutoCommit();
        // This also ends a transaction that the pool's own set-up left open.
        connection.setAutoCommit(true);
        int isolation = connection.getTransactionIsolation();
        // At a stricter level, a renewal would make a simultaneous append fail.
        boolean otherLevel = isolation != Connection.TRANSACTION_READ_COMMITTED;
        if (otherLevel) {
            connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
        }
        connection.setAutoCommit(false);
        return () -> {
            if (otherLevel) {
                connection.setTransactionIsolation(isolation);
            }
            connection.setAutoCommit(autoCommit);
        };
    }

    private <T> T committed(Connection connection, Work<T> work) throws SQLException {
        // After a commit there is nothing left to roll back.
        Undo rollback = connection::rollback;
        try (rollback) {
            if (connection.getMetaData().getDatabaseProductName().equals("PostgreSQL")) {
                try (Statement statement = connection.createStatement()) {
                    statement.execute(postgresSettings);
                }
            }
            T result = work.in(new Sql(connection, prefix));
            connection.commit();
            return result;
        }
    }
}

package dev.tenon.jdbc;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** One connection that stays out of the pool while any lease is open. The leases take turns on it. */
final class ReservedConnection implements Connections {
    private static final int VALIDATION_SECONDS = 1;

    private final DataSource source;
    private final AtomicInteger leases = new AtomicInteger();

    /** Fair, so that a stream of appends cannot keep a renewal waiting. */
    private final ReentrantLock turn = new ReentrantLock(true);

    private @Nullable Connection connection;

    ReservedConnection(DataSource source) {
        this.source = source;
    }

    @Override
    public void leaseOpened() {
        leases.incrementAndGet();
    }

    @Override
    public void leaseClosing() {
        leases.decrementAndGet();
    }

    @Override
    public <T> T use(Use<T> use) throws SQLException {
        turn.lock();
        try {
            if (connection == null) {
                connection = source.getConnection();
            }
            return useOrDrop(connection, use);
        } finally {
            if (leases.get() == 0) {
                giveBack();
            }
            turn.unlock();
        }
    }

    private <T> T useOrDrop(Connection kept, Use<T> use) throws SQLException {
        try {
            return use.of(kept);
        } catch (SQLException e) {
            if (isBroken(kept)) {
                giveBack();
            }
            throw e;
        }
    }

    private static boolean isBroken(Connection kept) {
        try {
            return !kept.isValid(VALIDATION_SECONDS);
        } catch (SQLException e) {
            return true;
        }
    }

    private void giveBack() {
        Connection kept = connection;
        connection = null;
        try {
            if (kept != null) {
                kept.close();
            }
        } catch (SQLException | RuntimeException ignored) {
            // Its transactions have ended, and nothing more can be done for it.
        }
    }
}

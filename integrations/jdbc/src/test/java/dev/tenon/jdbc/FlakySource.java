package dev.tenon.jdbc;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/** A real database behind a network that fails as often as a test says. */
final class FlakySource extends DelegatingDataSource {
    final AtomicInteger refusals = new AtomicInteger();
    /** Commits that never reach the database. */
    final AtomicInteger lostCommits = new AtomicInteger();
    /** Commits that are made, and reported as failed. */
    final AtomicInteger lostAnswers = new AtomicInteger();

    private volatile Connection latest;

    FlakySource(DataSource real) {
        super(real);
    }

    void closeLatest() throws SQLException {
        latest.close();
    }

    @Override
    public Connection getConnection() throws SQLException {
        failIfDue(refusals);
        Connection real = super.getConnection();
        latest = real;
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (method.getName().equals("commit")) {
                failIfDue(lostCommits);
                real.commit();
                failIfDue(lostAnswers);
                return null;
            }
            try {
                return method.invoke(real, arguments);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        };
        return (Connection)
                Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {Connection.class}, handler);
    }

    private static void failIfDue(AtomicInteger failures) throws SQLException {
        if (failures.getAndUpdate(left -> Math.max(0, left - 1)) > 0) {
            throw new SQLException("The connection broke.", "08006");
        }
    }
}

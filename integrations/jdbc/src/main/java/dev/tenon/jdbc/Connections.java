package dev.tenon.jdbc;

import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;

/** Where a transaction gets its connection. */
interface Connections {
    interface Use<T> {
        T of(Connection connection) throws SQLException;
    }

    <T> T use(Use<T> use) throws SQLException;

    default void leaseOpened() {}

    /** Comes before the lease's last transaction. */
    default void leaseClosing() {}

    /** Borrows a connection for each transaction. */
    record Borrowed(DataSource source) implements Connections {
        @Override
        public <T> T use(Use<T> use) throws SQLException {
            try (Connection connection = source.getConnection()) {
                return use.of(connection);
            }
        }
    }
}

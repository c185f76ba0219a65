package dev.tenon.jdbc;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Statements within one transaction. They name a table in braces, without its prefix. */
record Sql(Connection connection, String prefix) {
    /** Without it, PostgreSQL's driver holds all of a run's rows beside the strings that are made of them. */
    private static final int ROWS_AT_ONCE = 100;

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    static String withPrefix(String statement, String prefix) {
        return statement.replace("{", prefix).replace("}", "");
    }

    int update(String statement, Object... values) throws SQLException {
        try (PreparedStatement prepared = connection.prepareStatement(withPrefix(statement, prefix))) {
            bind(prepared, values);
            return prepared.executeUpdate();
        }
    }

    <T> List<T> query(String statement, RowReader<T> reader, Object... values) throws SQLException {
        try (PreparedStatement prepared = connection.prepareStatement(withPrefix(statement, prefix))) {
            bind(prepared, values);
            prepared.setFetchSize(ROWS_AT_ONCE);
            try (ResultSet rows = prepared.executeQuery()) {
                List<T> read = new ArrayList<>();
                while (rows.next()) {
                    read.add(reader.read(rows));
                }
                return read;
            }
        }
    }

    /** The first column of the first row, or zero if there is none. */
    long number(String statement, Object... values) throws SQLException {
        List<Long> numbers = query(statement, row -> row.getLong(1), values);
        return numbers.isEmpty() ? 0 : numbers.get(0);
    }

    private static void bind(PreparedStatement prepared, Object[] values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            prepared.setObject(i + 1, values[i]);
        }
    }
}

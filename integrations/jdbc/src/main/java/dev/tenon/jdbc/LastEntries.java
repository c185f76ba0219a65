package dev.tenon.jdbc;

import dev.tenon.store.RunStoreException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Reads each run's last entry, a page at a time. The visitor runs on the caller's thread, with no connection held. */
final class LastEntries {
    private static final System.Logger LOGGER = System.getLogger("dev.tenon");
    private static final int PAGE_SIZE = 500;

    /** A subquery and no join, so that each entry is fetched by its primary key whatever the statistics say. */
    private static final String PAGE = """
            SELECT r.run_key, r.run_id,
              (SELECT e.entry FROM {entries} e WHERE e.run_key = r.run_key AND e.n = r.entry_count - 1)
            FROM {runs} r WHERE r.run_key > ? AND r.entry_count > 0 ORDER BY r.run_key LIMIT ?""";

    private record Row(String key, String id, @Nullable String entry) {
        static Row of(ResultSet row) throws SQLException {
            return new Row(row.getString(1), RunKey.unescape(row.getString(2)), row.getString(3));
        }
    }

    private LastEntries() {}

    static void forEach(Database database, BiConsumer<String, String> visitor) {
        String lastKey = "";
        List<Row> page;
        do {
            page = pageAfter(database, lastKey);
            for (Row row : page) {
                visit(row, visitor);
                lastKey = row.key();
            }
        } while (page.size() == PAGE_SIZE);
    }

    private static List<Row> pageAfter(Database database, String key) {
        return database.transact("", sql -> sql.query(PAGE, Row::of, key, PAGE_SIZE));
    }

    private static void visit(Row row, BiConsumer<String, String> visitor) {
        if (row.entry() != null) {
            visitor.accept(row.id(), row.entry());
        } else {
            LOGGER.log(
                    System.Logger.Level.WARNING,
                    "A stored run is passed over, since it cannot be read.",
                    new RunStoreException(RunStoreException.Kind.DAMAGED, row.id(), "its last row is missing", null));
        }
    }
}

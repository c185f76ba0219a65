package dev.tenon.jdbc;

import dev.tenon.store.RunStoreException;
import java.util.List;

/** The schema and its version. */
final class Tables {
    private static final int VERSION = 1;
    private static final int ATTEMPTS = 6;
    private static final List<String> STATEMENTS = List.of(
            """
            CREATE TABLE IF NOT EXISTS {runs} (
              run_key VARCHAR(64) PRIMARY KEY,
              run_id VARCHAR NOT NULL,
              entry_count BIGINT NOT NULL,
              holder VARCHAR(36),
              held_until TIMESTAMP WITH TIME ZONE
            )""",
            """
            CREATE TABLE IF NOT EXISTS {entries} (
              run_key VARCHAR(64) NOT NULL,
              n BIGINT NOT NULL,
              entry VARCHAR NOT NULL,
              PRIMARY KEY (run_key, n)
            )""",
            "CREATE TABLE IF NOT EXISTS {schema} (version INTEGER PRIMARY KEY)",
            "INSERT INTO {schema} SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM {schema})");

    private final Database database;
    private final String prefix;
    private volatile boolean checked;

    Tables(Database database, String prefix) {
        this.database = database;
        this.prefix = prefix;
    }

    List<String> statements() {
        return STATEMENTS.stream()
                .map(statement -> Sql.withPrefix(statement, prefix))
                .toList();
    }

    /** IF NOT EXISTS still fails when another instance is creating the same table. The next attempt finds it there. */
    void create() {
        for (int attempt = 1; version() == 0; attempt++) {
            try {
                database.transact("", sql -> {
                    for (String statement : STATEMENTS) {
                        sql.update(statement);
                    }
                    return true;
                });
                break;
            } catch (RunStoreException e) {
                if (attempt == ATTEMPTS) {
                    throw e;
                }
            }
        }
        check();
    }

    void check() {
        if (checked) {
            return;
        }
        long version = version();
        if (version == 0) {
            String detail = "the table " + prefix + "schema is missing or empty: build the store with"
                    + " createTables(true), or run its tablesSql()";
            throw new RunStoreException(RunStoreException.Kind.UNAVAILABLE, "", detail, null);
        }
        if (version > VERSION) {
            String detail = prefix + "schema has version " + version + ", and this one reads " + VERSION;
            throw new RunStoreException(RunStoreException.Kind.NEWER_FORMAT, "", detail, null);
        }
        checked = true;
    }

    /** Zero if there is no schema yet. */
    private long version() {
        try {
            return database.transact("", sql -> sql.number("SELECT MAX(version) FROM {schema}"));
        } catch (RunStoreException e) {
            // No such table, as PostgreSQL and H2 say it.
            if (Database.hasState(e, "42P01") || Database.hasState(e, "42S")) {
                return 0;
            }
            throw e;
        }
    }
}

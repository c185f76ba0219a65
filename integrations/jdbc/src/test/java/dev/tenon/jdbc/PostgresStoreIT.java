package dev.tenon.jdbc;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

/** The name keeps this out of "mvn test". The suite 40-postgres runs it. */
class PostgresStoreIT extends DatabaseContract {
    static String serverUrl() {
        String url = System.getenv("TENON_POSTGRES_URL");
        assumeTrue(url != null, "Set TENON_POSTGRES_URL, or run .ci/run 40-postgres.");
        return url;
    }

    @Override
    String url() {
        return serverUrl();
    }
}

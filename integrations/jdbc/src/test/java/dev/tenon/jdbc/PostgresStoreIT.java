package dev.tenon.jdbc;

/** The name keeps this out of "mvn test". The suite 40-postgres runs it. */
class PostgresStoreIT extends DatabaseContract {
    @Override
    String url() {
        String url = System.getenv("TENON_POSTGRES_URL");
        org.junit.jupiter.api.Assumptions.assumeTrue(url != null, "Set TENON_POSTGRES_URL, or run .ci/run 40-postgres.");
        return url;
    }
}

package dev.tenon.jdbc;

class H2StoreTest extends DatabaseContract {
    @Override
    String url() {
        return "jdbc:h2:mem:" + prefix + ";LOCK_TIMEOUT=60000";
    }
}

package dev.tenon.jdbc;

class PostgresProcessesIT extends FolderProcessesTest {
    @Override
    String url() {
        return PostgresStoreIT.serverUrl();
    }
}

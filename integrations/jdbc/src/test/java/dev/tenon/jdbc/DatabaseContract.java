package dev.tenon.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.tenon.store.RunStore;
import dev.tenon.store.RunStore.Lease;
import dev.tenon.store.RunStoreException.Kind;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.transaction.support.TransactionTemplate;

/** What a store in a database promises besides. */
@Timeout(60)
abstract class DatabaseContract extends StoreContract {
    private static final Duration SHORT = Duration.ofMillis(150);

    final String prefix = "t" + UUID.randomUUID().toString().replace("-", "") + "_";
    private final HikariDataSource pool = new HikariDataSource();
    private final JdbcTemplate admin = new JdbcTemplate(pool);
    private volatile boolean down;

    abstract String url();

    @BeforeEach
    void connect() {
        pool.setJdbcUrl(url());
        pool.setMinimumIdle(1);
    }

    @AfterEach
    void disconnect() {
        pool.close();
    }

    private JdbcRunStore.Builder builder(javax.sql.DataSource source) {
        return JdbcRunStore.builder(source).tablePrefix(prefix).createTables(true);
    }

    @Override
    RunStore open() {
        return builder(pool).build();
    }

    private RunStore thatCanBeCutOff() {
        return builder(new DelegatingDataSource(pool) {
                    @Override
                    public Connection getConnection() throws SQLException {
                        if (down) {
                            throw new SQLException("No route to jdbc:x:y?password=hunter2");
                        }
                        return super.getConnection();
                    }
                })
                .leaseTime(SHORT)
                .build();
    }

    @Test
    void anAppendOutlivesTheCallersRollbackAndDoesNotCommitItsWork() {
        RunStore store = builder(new TransactionAwareDataSourceProxy(pool)).build();
        admin.execute("CREATE TABLE " + prefix + "orders (n INTEGER)");
        new TransactionTemplate(new DataSourceTransactionManager(pool)).executeWithoutResult(transaction -> {
            admin.update("INSERT INTO " + prefix + "orders VALUES (1)");
            write(store, "a", "1");
            transaction.setRollbackOnly();
        });
        assertThat(store.read("a")).containsExactly("1");
        assertThat(admin.queryForList("SELECT n FROM " + prefix + "orders")).isEmpty();
    }

    @Test
    void lastEntriesComeInPagesAndTheVisitorMayUseTheOnlyConnection() {
        pool.setMaximumPoolSize(1);
        RunStore store = open();
        String numbers = " FROM generate_series(1, 1200) AS numbers(i)";
        admin.update("INSERT INTO " + prefix + "runs SELECT 'k' || i, 'r' || i, 1, NULL, NULL" + numbers);
        admin.update("INSERT INTO " + prefix + "entries SELECT 'k' || i, 0, '' || i" + numbers + " WHERE i <> 7");
        assertThat(lastEntries(store))
                .hasSize(1199)
                .containsEntry("r1200", "1200")
                .doesNotContainKey("r7");

        write(store, "a", "{}");
        store.forEachLastEntry((id, entry) -> {
            if (entry.equals("{}")) {
                store.delete(id);
            }
        });
        assertThat(store.read("a")).isEmpty();
    }

    @Test
    void oneSerializableConnectionWithoutAutocommitServesManyRuns() throws SQLException {
        pool.setAutoCommit(false);
        pool.setTransactionIsolation("TRANSACTION_SERIALIZABLE");
        pool.setMaximumPoolSize(1);
        RunStore store = open();
        try (Lease a = store.acquire("a");
                Lease b = store.acquire("b")) {
            a.append(0, "1");
            b.append(0, "2");
            try (Connection free = pool.getConnection()) {
                assertThat(free.getTransactionIsolation()).isEqualTo(Connection.TRANSACTION_SERIALIZABLE);
            }
        }
        assertThat(store.list()).containsExactly("a", "b");
    }

    @Test
    void anIdleLeaseIsRenewedAgainAndAgainOnDaemonThreads() throws InterruptedException {
        try (Lease lease = builder(pool).leaseTime(SHORT).build().acquire("a")) {
            Set<String> ends = new HashSet<>();
            while (ends.size() < 5) {
                ends.add(admin.queryForObject("SELECT held_until FROM " + prefix + "runs", String.class));
                Thread.sleep(10);
            }
            assertThat(Thread.getAllStackTraces().keySet())
                    .filteredOn(thread -> thread.getName().equals("tenon-jdbc"))
                    .isNotEmpty()
                    .allMatch(Thread::isDaemon);
            lease.append(0, "1");
        }
    }

    @Test
    void aDriverThatLostItsLeaseWritesNothing() throws InterruptedException {
        RunStore other = open();
        Lease lost = thatCanBeCutOff().acquire("a");
        down = true;
        assertRefused(Kind.UNAVAILABLE, () -> lost.append(0, "1")).hasMessageNotContaining("hunter2");
        try (Lease successor = awaitLease(other, "a")) {
            down = false;
            assertRefused(Kind.BUSY, () -> lost.append(0, "1")).hasMessageContaining("leaseTime");
            lost.close();
            successor.append(0, "2");
        }
        assertThat(other.read("a")).containsExactly("2");
    }

    @Test
    void anAppendWaitsOutAnOutageEvenOnAnInterruptedThread() {
        FlakySource source = new FlakySource(pool);
        try (Lease lease = builder(source).build().acquire("a")) {
            source.refusals.set(7);
            Thread.currentThread().interrupt();
            lease.append(0, "1");
            assertThat(Thread.interrupted()).isTrue();
            assertThat(source.refusals).hasValue(0);
        }
        assertThat(open().read("a")).containsExactly("1");
    }

    @Test
    void anAppendWhoseCommitBreaksIsStoredOnce() {
        FlakySource source = new FlakySource(pool);
        try (Lease lease = builder(source).build().acquire("a")) {
            source.lostAnswers.set(2);
            lease.append(0, "1");
            source.lostCommits.set(2);
            lease.append(1, "1");
            source.refusals.set(1);
            assertRefused(Kind.STALE, () -> lease.append(1, "2"));
            assertThat(lease.length()).isEqualTo(2);
        }
        assertThat(open().read("a")).containsExactly("1", "1");
    }

    @Test
    void aLeaseThatIsClosedInAnOutageIsGivenUpAfterIt() throws InterruptedException {
        FlakySource source = new FlakySource(pool);
        Lease lease = builder(source).leaseTime(Duration.ofHours(1)).build().acquire("a");
        lease.append(0, "1");
        source.refusals.set(3);
        lease.close();

        try (Lease next = awaitLease(open(), "a")) {
            assertThat(next.length()).isOne();
        }
    }

    @Test
    void aReservedConnectionRenewsAndAppendsWhileToolsFillThePool() throws Exception {
        pool.setMaximumPoolSize(2);
        RunStore store = builder(pool).leaseTime(SHORT).reserveConnection(true).build();
        try (Lease a = store.acquire("a");
                Lease b = store.acquire("b");
                Connection tool = pool.getConnection()) {
            assertThat(pool.getHikariPoolMXBean().getActiveConnections()).isEqualTo(2);
            JdbcTemplate onToolsConnection = new JdbcTemplate(new SingleConnectionDataSource(tool, true));
            Set<String> ends = new HashSet<>();
            while (ends.size() < 5) {
                ends.add(onToolsConnection.queryForObject(
                        "SELECT held_until FROM " + prefix + "runs WHERE run_id = 'a'", String.class));
                Thread.sleep(10);
            }
            a.append(0, "1");
            b.append(0, "2");
        }
        assertThat(store.list()).containsExactly("a", "b");
    }

    @Test
    void aReservedConnectionIsReplacedWhenItBreaksAndGoesBackWithTheLastLease() throws SQLException {
        FlakySource source = new FlakySource(pool);
        RunStore store = builder(source).reserveConnection(true).build();
        try (Lease lease = store.acquire("a")) {
            source.closeLatest();
            lease.append(0, "1");
            write(store, "b", "2");
            assertThat(pool.getHikariPoolMXBean().getActiveConnections()).isOne();
        }
        assertThat(pool.getHikariPoolMXBean().getActiveConnections()).isZero();
        assertThat(store.read("a")).containsExactly("1");
    }

    static Lease awaitLease(RunStore store, String id) throws InterruptedException {
        Optional<Lease> lease = tryAcquire(store, id);
        while (lease.isEmpty()) {
            Thread.sleep(20);
            lease = tryAcquire(store, id);
        }
        return lease.get();
    }

    @Test
    void aFailedAppendLeavesNoTrace() {
        try (Lease lease = open().acquire("a")) {
            admin.execute("ALTER TABLE " + prefix + "entries ADD CHECK (entry <> '13')");
            assertRefused(Kind.UNAVAILABLE, () -> lease.append(0, "13"));
            assertThatThrownBy(() -> lease.append(0, "\"\ud800\"")).hasMessageContaining("lone surrogate");
            lease.append(0, "1");
        }
        assertThat(open().read("a")).containsExactly("1");
    }

    @Test
    void aMissingRowIsDamage() {
        RunStore store = open();
        write(store, "a", "1", "2");
        for (int n : new int[] {1, 0}) {
            admin.update("DELETE FROM " + prefix + "entries WHERE n = ?", n);
            assertRefused(Kind.DAMAGED, () -> store.read("a"));
        }
        assertThat(store.delete("a")).isTrue();
        assertThat(admin.queryForList("SELECT run_id FROM " + prefix + "runs")).isEmpty();
    }

    @Test
    void instancesCanCreateTheSchemaAtOnce() throws Exception {
        assertThat(atOnce(8, () -> open().list())).containsOnly(List.of());
        assertThat(admin.queryForList("SELECT version FROM " + prefix + "schema", Integer.class))
                .containsExactly(1);
    }

    @Test
    void theSchemaIsCreatedOnlyOnRequest() {
        JdbcRunStore store = JdbcRunStore.builder(pool).tablePrefix(prefix).build();
        assertRefused(Kind.UNAVAILABLE, store::list).hasMessageContaining("createTables(true)");
        admin.execute(store.tablesSql());
        assertThat(store.list()).isEmpty();
    }

    @Test
    void aNewerSchemaIsRefused() {
        write(open(), "a", "1");
        admin.update("UPDATE " + prefix + "schema SET version = 2");
        assertRefused(Kind.NEWER_FORMAT, this::open);
        assertRefused(
                Kind.NEWER_FORMAT,
                () -> builder(pool).createTables(false).build().acquire("a"));
    }

    @Test
    void settingsAndIdsPastTheirLimitsAreRefused() {
        for (String bad : List.of("", "a; --", "a.b", "A", "1a", "a\n", "a".repeat(41))) {
            assertThatThrownBy(() -> builder(pool).tablePrefix(bad)).hasMessageContaining("tablePrefix");
        }
        assertThatThrownBy(() -> builder(pool).leaseTime(Duration.ZERO)).hasMessageContaining("100 ms");
        assertThatThrownBy(() -> open().acquire("a".repeat(1001))).hasMessageContaining("1,000");
    }
}

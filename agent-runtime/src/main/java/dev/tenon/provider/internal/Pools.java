package dev.tenon.provider.internal;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import okhttp3.ConnectionPool;
import okhttp3.OkHttpClient;

/**
 * Picks the client for a request. OkHttp looks through a whole pool for each one, which with thousands of connections
 * takes longer than all else. So once that many are open, threads spread over further pools.
 */
final class Pools implements Supplier<OkHttpClient> {
    private static final int CONNECTIONS = 256;
    private static final int FURTHER_POOLS = 64;

    private final OkHttpClient usual;
    private final Map<Integer, OkHttpClient> further = new ConcurrentHashMap<>();

    Pools(OkHttpClient usual) {
        this.usual = usual;
    }

    static ConnectionPool newPool() {
        return new ConnectionPool(CONNECTIONS, 1, TimeUnit.MINUTES);
    }

    @Override
    public OkHttpClient get() {
        if (Attempt.count() <= CONNECTIONS) {
            return usual;
        }
        return further.computeIfAbsent(
                Math.floorMod(Thread.currentThread().hashCode(), FURTHER_POOLS),
                unused -> usual.newBuilder().connectionPool(newPool()).build());
    }
}

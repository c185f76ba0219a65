package dev.tenon.provider.internal;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;
import javax.net.SocketFactory;
import okhttp3.Connection;
import okhttp3.ConnectionSpec;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;
import okhttp3.Response;

/** Sets OkHttp up. Calls are synchronous, so its dispatcher neither caps them nor starts a thread that outlives main. */
final class Clients {
    private static final Set<Connection> USED =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private Clients() {}

    // A client that allows TLS loads the trust store when it is built, so each kind is built on first use.
    private static final class Plain {
        static final Pools POOLS = new Pools(shared(ConnectionSpec.CLEARTEXT));
    }

    private static final class Secure {
        static final Pools POOLS = new Pools(shared(ConnectionSpec.MODERN_TLS));
    }

    static Pools shared(boolean https) {
        return https ? Secure.POOLS : Plain.POOLS;
    }

    private static OkHttpClient shared(ConnectionSpec spec) {
        // OkHttp's HTTP/2 waits on monitors, which pins a virtual thread before Java 24.
        return adapt(new OkHttpClient.Builder()
                .connectionSpecs(List.of(spec))
                .protocols(List.of(Protocol.HTTP_1_1))
                .connectionPool(Pools.newPool())
                .socketFactory(NoDelaySockets.INSTANCE)
                .dns(new WatchedDns(okhttp3.Dns.SYSTEM)));
    }

    static OkHttpClient from(OkHttpClient own) {
        OkHttpClient.Builder builder = own.newBuilder()
                .dns(new WatchedDns(own.dns()))
                .authenticator(SingleSend.allowing(own.authenticator()))
                .proxyAuthenticator(SingleSend.allowing(own.proxyAuthenticator()));
        if (own.socketFactory().equals(SocketFactory.getDefault())) {
            builder.socketFactory(NoDelaySockets.INSTANCE);
        }
        return adapt(builder);
    }

    private static OkHttpClient adapt(OkHttpClient.Builder builder) {
        return builder.followRedirects(false)
                .followSslRedirects(false)
                .readTimeout(0, TimeUnit.SECONDS)
                .writeTimeout(0, TimeUnit.SECONDS)
                .callTimeout(0, TimeUnit.SECONDS)
                .addInterceptor(SingleSend::intercept)
                .addNetworkInterceptor(Clients::noteConnection)
                .build();
    }

    private static Response noteConnection(Interceptor.Chain chain) throws IOException {
        Attempt attempt = chain.request().tag(Attempt.class);
        if (attempt != null) {
            attempt.connected = true;
            attempt.reusedConnection = !USED.add(chain.connection());
        }
        Response response = chain.proceed(chain.request());
        // OkHttp reads this header of a 503 as an int, and throws if it does not fit.
        String wait = response.header("Retry-After");
        return wait != null && wait.matches("\\d{10,}")
                ? response.newBuilder().header("Retry-After", "999999999").build()
                : response;
    }
}

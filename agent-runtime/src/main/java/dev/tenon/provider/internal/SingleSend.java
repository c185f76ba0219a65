package dev.tenon.provider.internal;

import java.io.IOException;
import okhttp3.Authenticator;
import okhttp3.Interceptor;
import okhttp3.MediaType;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import okio.BufferedSink;
import org.jspecify.annotations.Nullable;

/**
 * A body that OkHttp may not send again by itself, as it otherwise does after a reset, a 408 or some 503s. Unlike
 * {@code retryOnConnectionFailure(false)}, this still lets it try a host's other addresses.
 */
final class SingleSend extends RequestBody {
    private final RequestBody body;
    private volatile boolean oneShot;

    private SingleSend(RequestBody body, boolean oneShot) {
        this.body = body;
        this.oneShot = oneShot;
    }

    static Response intercept(Interceptor.Chain chain) throws IOException {
        return chain.proceed(wrap(chain.request(), true));
    }

    /** OkHttp drops an authenticator's request if its body is one-shot, so that one becomes so only as it is sent. */
    static Authenticator allowing(Authenticator own) {
        return (route, response) -> {
            Request answer = own.authenticate(route, response);
            return answer == null ? null : wrap(answer, false);
        };
    }

    private static Request wrap(Request request, boolean oneShot) {
        RequestBody body = request.body();
        if (body == null) {
            return request;
        }
        return request.newBuilder().post(new SingleSend(body, oneShot)).build();
    }

    @Override
    public @Nullable MediaType contentType() {
        return body.contentType();
    }

    @Override
    public long contentLength() throws IOException {
        return body.contentLength();
    }

    @Override
    public void writeTo(BufferedSink sink) throws IOException {
        oneShot = true;
        body.writeTo(sink);
    }

    @Override
    public boolean isOneShot() {
        return oneShot;
    }
}

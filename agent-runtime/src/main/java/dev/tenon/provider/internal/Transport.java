package dev.tenon.provider.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.json.Json;
import dev.tenon.model.Delta;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import okhttp3.Headers;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** Makes one attempt at a request, on the calling thread. */
public final class Transport {
    private static final MediaType JSON = MediaType.get("application/json");

    private final Endpoint endpoint;
    private final Format format;
    private final Supplier<OkHttpClient> clients;
    private final Duration timeout;

    public Transport(Endpoint endpoint, Format format, @Nullable OkHttpClient own, Duration timeout) {
        this.endpoint = endpoint;
        this.format = format;
        OkHttpClient adapted = own == null ? null : Clients.from(own);
        this.clients = adapted == null ? Clients.shared(format.url().isHttps()) : () -> adapted;
        this.timeout = timeout;
    }

    ModelReply post(byte[] body, Limits limits, Consumer<Delta> deltas) throws Fault {
        Headers headers = endpoint.headers(format);
        try (Attempt attempt = Attempt.open(limits, timeout)) {
            Request request = new Request.Builder()
                    .url(format.url())
                    .headers(headers)
                    .post(RequestBody.create(body, JSON))
                    .tag(Attempt.class, attempt)
                    .build();
            try (Response response = send(clients.get(), request, attempt, true)) {
                return receive(response, attempt, format.decoder(deltas));
            }
        }
    }

    ModelException explain(Fault fault) {
        return new Explanations(endpoint, format.url(), timeout).of(fault);
    }

    private Response send(OkHttpClient client, Request request, Attempt attempt, boolean mayBeStale) throws Fault {
        attempt.check();
        try {
            return attempt.watch(client.newCall(request)).execute();
        } catch (Exception e) { // OkHttp is Kotlin, and also throws an InterruptedException that it does not declare.
            if (e instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            if (mayBeStale && attempt.reusedConnection && e instanceof IOException && attempt.ended() == null) {
                // The server closed the connection while it lay in the pool, and probably its neighbours too.
                client.connectionPool().evictAll();
                return send(client, request, attempt, false);
            }
            throw broken(e, attempt, attempt.connected ? Fault.Reason.BROKEN : Fault.Reason.UNREACHABLE);
        }
    }

    private static Fault broken(Exception e, Attempt attempt, Fault.Reason otherwise) {
        Fault.Reason ended = attempt.ended();
        if (ended != null) {
            return Fault.of(ended);
        }
        Throwable root = e.getCause() instanceof java.net.SocketException inner ? inner : e;
        return Fault.of(otherwise, Objects.toString(root.getMessage(), ""), e);
    }

    private static ModelReply receive(Response response, Attempt attempt, Format.Decoder decoder) throws Fault {
        String type = Objects.toString(response.header("Content-Type"), "").toLowerCase(Locale.ROOT);
        boolean events = response.isSuccessful() && type.startsWith("text/event-stream");
        ReplyBody body = new ReplyBody(requireNonNull(response.body()).byteStream());
        Fault fault;
        try {
            if (!response.isSuccessful()) {
                throw refusal(response.code(), body, attempt);
            }
            return events ? readEvents(body, attempt, decoder) : readWhole(body.whole(), decoder);
        } catch (IOException e) {
            fault = broken(e, attempt, Fault.Reason.BROKEN);
        } catch (Fault e) {
            fault = e;
        }
        fault.status = response.code();
        fault.headers = response.headers();
        fault.midStream = events;
        throw fault;
    }

    private static Fault refusal(int status, ReplyBody body, Attempt attempt) throws Fault {
        if (status < 400) {
            return Fault.of(Fault.Reason.REDIRECT);
        }
        String text;
        try {
            text = body.whole();
        } catch (IOException e) {
            attempt.check();
            text = ""; // The status says enough.
        }
        Json json = Json.parse(text);
        return Fault.reported(json.exists() ? ServerError.of(status, json) : new ServerError(status, text, "", ""));
    }

    private static ModelReply readWhole(String text, Format.Decoder decoder) throws Fault {
        Json json = Json.parse(text);
        if (!json.exists()) {
            throw Fault.notAReply(text);
        }
        decoder.body(json);
        return decoder.reply();
    }

    private static ModelReply readEvents(ReplyBody body, Attempt attempt, Format.Decoder decoder)
            throws IOException, Fault {
        for (String data = body.nextEvent(); data != null; data = body.nextEvent()) {
            attempt.check();
            try {
                if (decoder.event(data)) {
                    return decoder.reply();
                }
            } catch (Fault fault) {
                boolean halfAnEvent = fault.reason == Fault.Reason.NOT_A_REPLY && body.exhausted();
                throw halfAnEvent ? Fault.of(Fault.Reason.BROKEN) : fault;
            }
        }
        if (!decoder.isWhole()) {
            throw Fault.of(Fault.Reason.BROKEN);
        }
        return decoder.reply();
    }
}

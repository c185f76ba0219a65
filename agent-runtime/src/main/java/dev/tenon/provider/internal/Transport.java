package dev.tenon.provider.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.json.Json;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import java.io.IOException;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import okhttp3.Headers;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** Makes one attempt at a request, on the calling thread. */
public final class Transport {

    private final Endpoint endpoint;
    private final Format format;
    private final Supplier<OkHttpClient> clients;
    private final Timeouts timeouts;
    private final boolean streams;

    public Transport(Endpoint endpoint, Format format, @Nullable OkHttpClient own, Timeouts timeouts, boolean streams) {
        this.endpoint = endpoint;
        this.format = format;
        OkHttpClient adapted = own == null ? null : Clients.from(own);
        this.clients = adapted == null ? Clients.shared(format.url().isHttps()) : () -> adapted;
        this.timeouts = timeouts;
        this.streams = streams;
    }

    ModelReply post(RequestBody body, Limits limits, Delivery delivery) throws Fault {
        Headers headers = endpoint.headers(format);
        try (Attempt attempt = Attempt.open(limits, timeouts)) {
            if (streams) {
                attempt.expectStream();
            }
            Request request = new Request.Builder()
                    .url(format.url())
                    .headers(headers)
                    .post(body)
                    .tag(Attempt.class, attempt)
                    .build();
            try (Response response = send(clients.get(), request, attempt, true)) {
                return receive(response, attempt, delivery);
            }
        } catch (Fault fault) {
            fault.sent = headers.newBuilder().addAll(fault.sent).build();
            throw fault;
        }
    }

    ModelException explain(Fault fault) {
        return new Explanations(endpoint, format.url(), timeouts, fault.sent).of(fault);
    }

    private Response send(OkHttpClient client, Request request, Attempt attempt, boolean mayBeStale) throws Fault {
        attempt.check();
        attempt.startWaiting();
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

    private ModelReply receive(Response response, Attempt attempt, Delivery delivery) throws Fault {
        Format.Decoder decoder = format.decoder(delivery);
        ReplyBody body = new ReplyBody(requireNonNull(response.body()).byteStream(), attempt);
        boolean events = false;
        Fault fault;
        try {
            if (!response.isSuccessful()) {
                throw refusal(response.code(), body, attempt);
            }
            String type = Objects.toString(response.header("Content-Type"), "").toLowerCase(Locale.ROOT);
            events = type.startsWith("text/event-stream") || body.beginsWithEvents();
            return events ? readEvents(body, attempt, decoder) : readWhole(body.whole(), decoder);
        } catch (IOException e) {
            fault = broken(e, attempt, Fault.Reason.BROKEN);
        } catch (Fault e) {
            fault = e;
        }
        fault.status = response.code();
        fault.headers = response.headers();
        fault.sent = response.request().headers(); // An authenticator may have added a key.
        // A server that gave up has ended its stream in good order, so only a listener stands in the way of a retry.
        boolean brokeOff = events && delivery.hasBegun() && fault.reason != Fault.Reason.GAVE_UP;
        fault.midStream = brokeOff || delivery.wasHeard();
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

    private static @Nullable String nextEvent(ReplyBody body, Attempt attempt, Format.Decoder decoder)
            throws IOException, Fault {
        try {
            return body.nextEvent();
        } catch (IOException e) {
            // A server that has said all may hang up, or fall silent, in place of the terminator.
            Fault.Reason ended = attempt.ended();
            boolean serversDoing = ended == null || ended == Fault.Reason.STALLED;
            if (serversDoing && decoder.isWhole() && body.failedBetweenEvents()) {
                return null;
            }
            throw e;
        }
    }

    private static ModelReply readEvents(ReplyBody body, Attempt attempt, Format.Decoder decoder)
            throws IOException, Fault {
        attempt.expectStream();
        for (String data = nextEvent(body, attempt, decoder); data != null; data = nextEvent(body, attempt, decoder)) {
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

package dev.tenon.provider.internal;

import dev.tenon.internal.json.Json;
import dev.tenon.model.Delta;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.internal.ToolLimit;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import okhttp3.HttpUrl;

/** A wire format, set up for one model on one server. It encodes and decodes, and does no I/O. */
public interface Format {
    /** Sets a format up. */
    interface Factory {
        Format create(Settings settings, HttpUrl baseUrl);
    }

    /** Reads one reply: either {@link #body} once, or {@link #event} until it returns true or the stream ends. */
    interface Decoder {
        void body(Json body) throws Fault;

        /** Reads the data of one event, and returns whether that was the stream's terminator. */
        boolean event(String data) throws Fault;

        /** Returns whether the events so far are a whole reply, even if no terminator follows. */
        default boolean isWhole() {
            return false;
        }

        /** Returns the reply, as its {@link Ending} allows. */
        ModelReply reply() throws Fault;
    }

    /** Returns who serves the model, for traces. */
    String provider();

    default int maxTools() {
        return ToolLimit.USUAL;
    }

    /** Returns where requests are posted. */
    HttpUrl url();

    /** Returns the headers of a request. The key may be empty, and is short-lived if it comes from a supplier. */
    Map<String, String> headers(String key, boolean shortLived);

    /** Returns whether a request can hold a medium of this type, as {@link MediaTypes#of} spells it. */
    boolean carries(String mediaType);

    /** Returns the request's body, doing without the fields that the server has refused. */
    String encode(ModelRequest request, Set<String> refused, RequestMedia media);

    /** Returns when to try again. */
    default Backoff backoff() {
        return Backoff.OBEY_OR_GIVE_UP;
    }

    /** Returns the whole reply to a request, for which a format may need to send more than one. */
    default ModelReply converse(ModelRequest request, Function<ModelRequest, ModelReply> send) {
        return send.apply(request);
    }

    Decoder decoder(Consumer<Delta> deltas);

    /** Returns the field that a bad request is blamed on, if it was sent and the request can do without it. */
    Optional<String> refusedField(ModelRequest request, ServerError error);
}

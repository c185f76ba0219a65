package dev.tenon.tool.dispatch;

import dev.tenon.internal.Unseen;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ResultWriter;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.internal.Output;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import org.jspecify.annotations.Nullable;

/** Turns what a tool's method returned into an observation. */
public final class Results {

    private Results() {}

    /** Acknowledges a method that returns nothing. */
    public static Observation done() {
        return new Observation.Success("Done.");
    }

    /** Passes a string on as it is. */
    public static Observation text(@Nullable String result) {
        return new Observation.Success(result == null ? "null" : result);
    }

    /** Passes a string on as it is, if there is one. */
    @SuppressWarnings("NullableOptional") // a user's method may return null all the same
    public static Observation optionalText(@Nullable Optional<? extends String> result) {
        return text(result == null ? null : result.orElse(null));
    }

    /** Passes a medium on, with its stand-in as the text. */
    public static Observation media(@Nullable Media result) {
        return result == null ? text(null) : new Observation.Success("", List.of(result));
    }

    /** Writes a result as JSON. The method has had its effect, so failing to write is still a success, and says so. */
    public static <T> Observation json(@Nullable T result, Codec<T> codec) {
        try {
            Output out = Output.ofResult();
            codec.writeOrNull(result, out);
            String text = out.finish();
            return (Observation) Unseen.access().written(text, out.media(), out.trustedPart());
        } catch (Exception e) {
            return Mishaps.unwritten(e, "Return a plain record from it.");
        }
    }

    /** Writes a result with the application's writer if it gave one, and else as far as the codec can. */
    public static <T> Observation json(@Nullable T result, Codec<T> codec, @Nullable ResultWriter writer) {
        return writer == null || MediaCodec.isIn(result) ? json(result, codec) : written(result, writer);
    }

    /** Writes a result with the application's writer. */
    public static Observation written(@Nullable Object result, ResultWriter writer) {
        return WriterResults.of(result, writer);
    }

    /** Words an HTTP response that has no body, or whose body is about the server's own fault. */
    public static Observation response(int status) {
        String text = "the call failed with the HTTP status " + status + ".";
        if (status >= 500) {
            return Mishaps.broke(text);
        }
        return status >= 400 ? Mishaps.refused(text) : done();
    }

    /** Words an HTTP response with its body. A 4xx is a failure that the model can learn from. */
    public static Observation response(int status, Observation body) {
        if (status < 400) {
            return body;
        } else if (status >= 500 || Mishaps.isUnwritten(body)) {
            return response(status);
        }
        return Mishaps.refused("the call failed with the HTTP status " + status + ": " + body.text());
    }

    /** Words an HTTP response whose body, if it has one, only the application's writer can write. */
    public static Observation response(int status, @Nullable Object body, ResultWriter writer) {
        return body == null || status >= 500 ? response(status) : response(status, written(body, writer));
    }

    /** Waits for a publisher of at most one item to end, as {@link #await} does for a stage. */
    public static <T> @Nullable T single(Flow.Publisher<? extends T> publisher, ToolContext context) {
        // Cancelling at the item could roll back a transaction that commits at the end.
        try (Published<T> items = new Published<>(publisher, context)) {
            T last = null;
            for (T item : items) {
                last = item;
            }
            return last;
        }
    }

    /** Returns a publisher's items for {@link #json} or {@link #written}, which wait for each. */
    public static <T> Iterable<T> each(Flow.Publisher<? extends T> publisher, ToolContext context) {
        return new Published<>(publisher, context);
    }

    /** Waits for a result until the context's deadline or cancellation, and throws what the stage failed with. */
    public static <T> @Nullable T await(@Nullable CompletionStage<T> stage, ToolContext context) throws Exception {
        return stage == null ? null : Stages.await(stage, context);
    }
}

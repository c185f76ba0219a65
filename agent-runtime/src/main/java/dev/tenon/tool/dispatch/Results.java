package dev.tenon.tool.dispatch;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.Log;
import dev.tenon.tool.Cancellation;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ResultWriter;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolException;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Wording;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Flow;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.BaseStream;
import org.jspecify.annotations.Nullable;

/** Turns what a tool's method returned into an observation. */
public final class Results {
    private static final String UNWRITTEN = "The tool ran, but its result could not be written (";
    private static final int MAX_COLLECTED = 100_000;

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
            if (out.media().isEmpty()) {
                return new Observation.Success(text);
            }
            return new Observation.Success(
                    text, out.media().stream().map(Media.class::cast).toList());
        } catch (Exception e) {
            return unwritten(e, "Return a plain record from it.");
        }
    }

    /** Writes a result with the application's writer if it gave one, and else as far as the codec can. */
    public static <T> Observation json(@Nullable T result, Codec<T> codec, @Nullable ResultWriter writer) {
        return writer == null || MediaCodec.isIn(result) ? json(result, codec) : written(result, writer);
    }

    /** Writes a result with the application's writer. */
    public static Observation written(@Nullable Object result, ResultWriter writer) {
        try {
            Object value = plain(result);
            if (MediaCodec.isIn(value)) {
                return value instanceof Media medium ? media(medium) : json(value, PlainCodec.create());
            }
            String text = value == null ? "null" : requireNonNull(writer.write(value), "The writer returned null.");
            if (text.length() > Output.MAX_CHARACTERS) {
                throw Output.Unwritable.tooLong();
            }
            return new Observation.Success(text);
        } catch (Exception | StackOverflowError e) {
            return unwritten(e, "Look at the toolbox's ResultWriter.");
        }
    }

    /** Takes off what a mapper may not know: an optional, a stream or a publisher. */
    private static @Nullable Object plain(@Nullable Object result) {
        if (result instanceof Optional<?> optional) {
            return plain(optional.orElse(null));
        } else if (result instanceof BaseStream<?, ?> stream) {
            try (stream) {
                return collected(stream.iterator());
            }
        } else if (result instanceof Published<?> published) {
            try (published) {
                return collected(published.iterator());
            }
        }
        return result;
    }

    private static List<Object> collected(Iterator<?> items) {
        List<Object> all = new ArrayList<>();
        while (items.hasNext()) {
            if (all.size() == MAX_COLLECTED) {
                throw new Output.Unwritable("it has more than " + MAX_COLLECTED + " elements");
            }
            all.add(items.next());
        }
        return all;
    }

    private static Observation unwritten(Throwable e, String advice) {
        if (e instanceof Published.Stopped stopped) {
            throw stopped;
        }
        Log.warn("A tool ran, but its result could not be written. " + advice, e);
        String reason =
                e instanceof Output.Unwritable ? e.getMessage() : e.getClass().getSimpleName();
        return new Observation.Success(UNWRITTEN + reason + "). Do not call it again for the result.");
    }

    /** Words an HTTP response that has no body, or whose body is about the server's own fault. */
    public static Observation response(int status) {
        String text = "the call failed with the HTTP status " + status + ".";
        if (status >= 500) {
            // No ToolException, since nobody knows how far the server got.
            return new Observation.Failed("Error: " + text, new IllegalStateException(text));
        }
        return status >= 400 ? refused(text) : done();
    }

    /** Words an HTTP response with its body. A 4xx is a failure that the model can learn from. */
    public static Observation response(int status, Observation body) {
        if (status < 400) {
            return body;
        } else if (status >= 500 || body.text().startsWith(UNWRITTEN)) {
            return response(status);
        }
        return refused("the call failed with the HTTP status " + status + ": " + body.text());
    }

    /** Words an HTTP response whose body, if it has one, only the application's writer can write. */
    public static Observation response(int status, @Nullable Object body, ResultWriter writer) {
        return body == null || status >= 500 ? response(status) : response(status, written(body, writer));
    }

    private static Observation refused(String text) {
        return new Observation.Failed("Error: " + text, new ToolException(text));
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
        if (stage == null) {
            return null;
        }
        CompletableFuture<T> copy = new CompletableFuture<>();
        var unused = stage.whenComplete((value, failure) -> {
            if (failure == null) {
                copy.complete(value);
            } else {
                copy.completeExceptionally(failure);
            }
        });
        Cancellation.Registration registration =
                context.cancellation().onCancel(() -> copy.completeExceptionally(new Abandoned(false)));
        try (registration) {
            Instant deadline = context.deadline().orElse(null);
            return deadline == null
                    ? copy.get()
                    : copy.get(
                            TimeUnit.NANOSECONDS.convert(Duration.between(Instant.now(), deadline)),
                            TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            throw new Abandoned(true);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof Exception cause ? cause : e;
        }
    }

    static Observation thrown(String tool, Throwable cause) {
        if (cause instanceof Published.Stopped) {
            if (cause.getCause() instanceof Error error) {
                throw error;
            }
            return thrown(tool, requireNonNull(cause.getCause()));
        }
        if (cause instanceof ContextValues.Missing missing) {
            return missing.observed(tool);
        }
        if (cause instanceof Abandoned abandoned && abandoned.timedOut) {
            return new Observation.TimedOut(Wording.timedOut(tool));
        }
        if (cause instanceof InterruptedException) {
            Thread.currentThread().interrupt();
        } else if (!(cause instanceof Abandoned)) {
            return Observation.Failed.of(tool, cause);
        }
        return new Observation.Interrupted(Wording.interrupted(tool));
    }

    static final class Abandoned extends Exception {
        private static final long serialVersionUID = 1L;

        private final boolean timedOut;

        Abandoned(boolean timedOut) {
            this.timedOut = timedOut;
        }
    }
}

package dev.tenon.tool.dispatch;

import dev.tenon.internal.Log;
import dev.tenon.tool.Cancellation;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Wording;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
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

    /** Writes a result as JSON. The method has had its effect, so failing to write is still a success, and says so. */
    public static <T> Observation json(@Nullable T result, Codec<T> codec) {
        try {
            Output out = new Output();
            codec.writeOrNull(result, out);
            return new Observation.Success(out.toString());
        } catch (Exception e) {
            Log.warn("A tool ran, but its result could not be written. Return a plain record from it.", e);
            String reason = e instanceof Output.Unwritable
                    ? e.getMessage()
                    : e.getClass().getSimpleName();
            return new Observation.Success("The tool ran, but its result could not be written (" + reason
                    + "). Do not call it again for the result.");
        }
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

    private static final class Abandoned extends Exception {
        private static final long serialVersionUID = 1L;

        private final boolean timedOut;

        Abandoned(boolean timedOut) {
            this.timedOut = timedOut;
        }
    }
}

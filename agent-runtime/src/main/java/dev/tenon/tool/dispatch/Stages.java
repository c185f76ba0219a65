package dev.tenon.tool.dispatch;

import dev.tenon.tool.Cancellation;
import dev.tenon.tool.ToolContext;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Waits for the result of a method that returned a stage. */
final class Stages {
    private Stages() {}

    static <T> @Nullable T await(CompletionStage<T> stage, ToolContext context) throws Exception {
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

    static final class Abandoned extends Exception {
        private static final long serialVersionUID = 1L;

        final boolean timedOut;

        Abandoned(boolean timedOut) {
            this.timedOut = timedOut;
        }
    }
}

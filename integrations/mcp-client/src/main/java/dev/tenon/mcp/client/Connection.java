package dev.tenon.mcp.client;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.tool.Cancellation;
import dev.tenon.tool.ToolContext;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Keeps a session with one server, and opens a new one when a request finds it over. */
final class Connection {
    /** Opens a session within a time of its own, or gives up at the signal. */
    interface Opener {
        McpSession open(Cancellation closed);
    }

    private final Opener opener;
    private final Duration timeout;
    private final Cancellation closed = new Cancellation();
    private @Nullable CompletableFuture<McpSession> latest;

    Connection(Opener opener, Duration timeout) {
        this.opener = opener;
        this.timeout = timeout;
    }

    /** Returns the result of a request, or throws a {@link Failure}. */
    JsonNode ask(Request request, ToolContext context) {
        try {
            return askOnce(request, context);
        } catch (Failure failure) {
            if (failure.kind() != Failure.Kind.SESSION_LOST) {
                throw failure;
            }
            return askOnce(request, context);
        }
    }

    private JsonNode askOnce(Request request, ToolContext context) {
        McpSession session = session(context);
        Duration limit = Collections.min(List.of(timeout, timeLeft(context)));
        return Background.await(session.ask(request), limit, closed, context.cancellation());
    }

    /** Returns a session that is not known to be over. */
    McpSession session(ToolContext context) {
        try {
            // A copy, so that one caller who gives up does not end the opening for the others.
            return Background.await(opening().copy(), timeLeft(context), context.cancellation());
        } catch (Failure failure) {
            throw new Failure(Failure.Kind.UNAVAILABLE, failure.getMessage(), failure.getCause());
        }
    }

    private synchronized CompletableFuture<McpSession> opening() {
        if (closed.isCancelled()) {
            throw new Failure(Failure.Kind.UNAVAILABLE, "The toolbox is closed.");
        }
        CompletableFuture<McpSession> before = latest;
        if (before != null && !isSpent(before)) {
            return before;
        }
        latest = CompletableFuture.supplyAsync(
                () -> {
                    end(before);
                    return opener.open(closed);
                },
                Background.WORKERS);
        return latest;
    }

    private static boolean isSpent(CompletableFuture<McpSession> opening) {
        return opening.isDone()
                && (opening.isCompletedExceptionally() || opening.join().isOver());
    }

    private static Duration timeLeft(ToolContext context) {
        return context.deadline()
                .map(deadline -> Duration.between(Instant.now(), deadline))
                .orElse(ChronoUnit.FOREVER.getDuration());
    }

    void close() {
        closed.cancel();
        CompletableFuture<McpSession> last;
        synchronized (this) {
            last = latest;
        }
        end(last);
    }

    private static void end(@Nullable CompletableFuture<McpSession> opening) {
        if (opening != null) {
            // An opening that failed has cleaned up after itself.
            opening.thenApply(Optional::of)
                    .exceptionally(failure -> Optional.empty())
                    .join()
                    .ifPresent(McpSession::close);
        }
    }
}

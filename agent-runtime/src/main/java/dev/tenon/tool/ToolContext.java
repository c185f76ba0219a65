package dev.tenon.tool;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a tool can know about its caller. Declare a parameter of this type to get it; the model never sees it. */
public final class ToolContext {
    private final Map<ContextKey<?>, Object> values;
    private final String runId;
    private final @Nullable Instant deadline;
    /** The context that {@link #with} was called on, which holds what both share. */
    private final @Nullable ToolContext origin;

    private @Nullable String callKey;
    private @Nullable Cancellation cancellation;
    private @Nullable Consumer<String> onProgress;
    private long charged;

    private ToolContext(
            Map<ContextKey<?>, Object> values, String runId, @Nullable Instant deadline, @Nullable ToolContext origin) {
        this.values = values;
        this.runId = runId;
        this.deadline = deadline;
        this.origin = origin;
    }

    /** Returns a context with no values, for one call outside a run. */
    public static ToolContext empty() {
        return new ToolContext(Map.of(), "", null, null);
    }

    /** Starts a context for one call, as a test or a loop of your own needs. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts a context for another call, with this one's values and the id of its run. */
    Builder forAnotherCall() {
        Builder builder = builder().runId(runId);
        builder.values = values;
        return builder;
    }

    /**
     * Returns the caller's value for a key.
     *
     * @throws IllegalStateException if the caller gave none
     */
    public <T> T get(ContextKey<T> key) {
        return find(key).orElseThrow(() -> missing(key));
    }

    private IllegalStateException missing(ContextKey<?> key) {
        boolean hasNamesake =
                values.keySet().stream().anyMatch(other -> other.name().equals(key.name()));
        return new IllegalStateException("The context has no value for the key " + key
                + (hasNamesake
                        ? ", but has one for another key of that name. Share one constant."
                        : ". Give one with value(key, ...) on RunOptions.builder() or ToolContext.builder()."));
    }

    /** Returns a context of the same call with one more value. What is charged to either counts for both. */
    public <T> ToolContext with(ContextKey<T> key, T value) {
        return new ToolContext(plus(values, key, value), runId, deadline, this);
    }

    private static Map<ContextKey<?>, Object> plus(Map<ContextKey<?>, Object> values, ContextKey<?> key, Object value) {
        Map<ContextKey<?>, Object> copy = new HashMap<>(values);
        copy.put(requireNonNull(key, "key"), requireNonNull(value, "value"));
        return copy;
    }

    /** Returns the caller's value for a key, if there is one. */
    @SuppressWarnings("unchecked") // the builder pairs each key with a value of its type
    public <T> Optional<T> find(ContextKey<T> key) {
        return Optional.ofNullable((T) values.get(key));
    }

    /** Returns the id of the run, which is empty outside one. */
    public String runId() {
        return runId;
    }

    /** Returns a key that is unique to this call and survives a restart: an idempotency key for other services. */
    public synchronized String callKey() {
        if (callKey == null) {
            callKey = origin != null ? origin.callKey() : UUID.randomUUID().toString();
        }
        return callKey;
    }

    /** Returns when the caller stops wanting a result. */
    public Optional<Instant> deadline() {
        return Optional.ofNullable(deadline);
    }

    /** Returns the signal that the caller no longer wants a result. */
    public synchronized Cancellation cancellation() {
        if (cancellation == null) {
            cancellation = origin != null ? origin.cancellation() : new Cancellation();
        }
        return cancellation;
    }

    /** Counts an amount against the run's tool budget, on top of the tool's declared cost. */
    public synchronized void charge(long amount) {
        if (amount < 0) {
            throw new IllegalArgumentException("A tool charged " + amount + ". A charge must be zero or more.");
        }
        if (origin != null) {
            origin.charge(amount);
        } else {
            charged += Math.min(amount, Long.MAX_VALUE - charged);
        }
    }

    /** Tells whoever watches the call how it is going, from any thread. The model does not see it, and no run stores it. */
    public void progress(String text) {
        requireNonNull(text, "text");
        if (origin != null) {
            origin.progress(text);
        } else if (onProgress != null) {
            onProgress.accept(text);
        }
    }

    /** Returns the sum of the charges so far. */
    public synchronized long charged() {
        return origin != null ? origin.charged() : charged;
    }

    /** Builds a {@link ToolContext}. */
    public static final class Builder {
        private Map<ContextKey<?>, Object> values = Map.of();
        private String runId = "";
        private @Nullable String callKey;
        private @Nullable Instant deadline;
        private @Nullable Cancellation cancellation;

        private @Nullable Consumer<String> onProgress;

        private Builder() {}

        /** Gives tools a value under a key. */
        public <T> Builder value(ContextKey<T> key, T value) {
            values = plus(values, key, value);
            return this;
        }

        /** Sets {@link ToolContext#runId()}. */
        public Builder runId(String runId) {
            this.runId = requireNonNull(runId, "runId");
            return this;
        }

        /** Sets {@link ToolContext#callKey()}. The default is a random one. */
        public Builder callKey(String callKey) {
            this.callKey = requireNonNull(callKey, "callKey");
            return this;
        }

        /** Sets {@link ToolContext#deadline()}. */
        public Builder deadline(Instant deadline) {
            this.deadline = requireNonNull(deadline, "deadline");
            return this;
        }

        /** Sets {@link ToolContext#cancellation()}. */
        public Builder cancellation(Cancellation cancellation) {
            this.cancellation = requireNonNull(cancellation, "cancellation");
            return this;
        }

        /** Sets what gets the texts of {@link ToolContext#progress}. */
        public Builder onProgress(Consumer<String> onProgress) {
            this.onProgress = requireNonNull(onProgress, "onProgress");
            return this;
        }

        /** Returns the context. */
        public ToolContext build() {
            ToolContext context = new ToolContext(values, runId, deadline, null);
            context.callKey = callKey;
            context.cancellation = cancellation;
            context.onProgress = onProgress;
            return context;
        }
    }
}

package dev.tenon.tool;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a tool can know about its caller. Declare a parameter of this type to get it; the model never sees it. */
public final class ToolContext {
    private final Map<ContextKey<?>, Object> values;
    private final String runId;
    private final @Nullable Instant deadline;
    private @Nullable String callKey;
    private @Nullable Cancellation cancellation;
    private long charged;

    private ToolContext(
            Map<ContextKey<?>, Object> values,
            String runId,
            @Nullable String callKey,
            @Nullable Instant deadline,
            @Nullable Cancellation cancellation) {
        this.values = values;
        this.runId = runId;
        this.callKey = callKey;
        this.deadline = deadline;
        this.cancellation = cancellation;
    }

    /** Returns a context with no values, for one call outside a run. */
    public static ToolContext empty() {
        return new ToolContext(Map.of(), "", null, null, null);
    }

    /** Starts a context for one call, as a test or a loop of your own needs. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Returns the caller's value for a key.
     *
     * @throws IllegalStateException if the caller gave none
     */
    public <T> T get(ContextKey<T> key) {
        return find(key)
                .orElseThrow(() -> new IllegalStateException("The context has no value for the key " + key
                        + ". Give one with value(key, ...) on RunOptions.builder() or ToolContext.builder()."));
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
            callKey = UUID.randomUUID().toString();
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
            cancellation = new Cancellation();
        }
        return cancellation;
    }

    /** Counts an amount against the run's tool budget, on top of the tool's declared cost. */
    public synchronized void charge(long amount) {
        if (amount < 0) {
            throw new IllegalArgumentException("A tool charged " + amount + ". A charge must be zero or more.");
        }
        charged += Math.min(amount, Long.MAX_VALUE - charged);
    }

    /** Returns the sum of the charges so far. */
    public synchronized long charged() {
        return charged;
    }

    /** Builds a {@link ToolContext}. */
    public static final class Builder {
        private Map<ContextKey<?>, Object> values = Map.of();
        private String runId = "";
        private @Nullable String callKey;
        private @Nullable Instant deadline;
        private @Nullable Cancellation cancellation;

        private Builder() {}

        /** Gives tools a value under a key. */
        public <T> Builder value(ContextKey<T> key, T value) {
            // A copy, so that a context built earlier keeps its own values.
            values = new HashMap<>(values);
            values.put(requireNonNull(key, "key"), requireNonNull(value, "value"));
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

        /** Returns the context. */
        public ToolContext build() {
            return new ToolContext(values, runId, callKey, deadline, cancellation);
        }
    }
}

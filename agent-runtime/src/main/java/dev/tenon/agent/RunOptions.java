package dev.tenon.agent;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.settings.Budgets;
import dev.tenon.agent.internal.settings.Caller;
import dev.tenon.internal.InAgent;
import dev.tenon.model.Message;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.tool.Cancellation;
import dev.tenon.tool.ContextKey;
import dev.tenon.tool.Media;
import dev.tenon.tool.ToolContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What differs from one caller of an agent to the next.
 *
 * <pre>{@code
 * RunOptions options = RunOptions.builder()
 *         .id("case-17")
 *         .value(ContextKey.of(User.class), user)
 *         .listener(ConsoleTrace.create())
 *         .build();
 *
 * Run run = agent.run("Where is my order?", options);
 * run = agent.reply(run, "Please cancel it.", options);
 * }</pre>
 *
 * <p>A run does not keep its context values, so pass them again whenever it goes on.
 */
public final class RunOptions {
    static final RunOptions NONE = builder().build();

    final @Nullable String id;
    final List<Message> earlier;
    final List<Media> attached;
    final boolean isUntrusted;
    final Caller caller;

    private record Value<T>(ContextKey<T> key, T value) {
        void addTo(ToolContext.Builder context) {
            context.value(key, value);
        }
    }

    private RunOptions(Builder builder) {
        this.id = builder.id;
        this.earlier = builder.earlier;
        this.isUntrusted = builder.isUntrusted;
        this.attached = List.copyOf(builder.attached);
        ToolContext.Builder context = ToolContext.builder().value(ContextKey.of(InAgent.class), InAgent.YES);
        for (Value<?> value : builder.values.values()) {
            value.addTo(context);
        }
        this.caller = new Caller(
                List.copyOf(builder.listeners),
                builder.cancellation,
                builder.yieldAfter,
                List.copyOf(builder.values.keySet()),
                context.build());
    }

    /** Starts a set of options. */
    public static Builder builder() {
        return new Builder();
    }

    /** Builds {@link RunOptions}. */
    public static final class Builder {
        private static final int MAX_ID_LENGTH = 1000;

        private final List<RunListener> listeners = new ArrayList<>();
        private final Map<String, Value<?>> values = new TreeMap<>();
        private final List<Media> attached = new ArrayList<>();
        private boolean isUntrusted;
        private List<Message> earlier = List.of();
        private long yieldAfter = Long.MAX_VALUE;
        private @Nullable String id;
        private @Nullable Cancellation cancellation;

        private Builder() {}

        /** Names a new run, with any text of 1 to 1,000 characters. The default is a random UUID. */
        public Builder id(String id) {
            if (id.isEmpty() || id.length() > MAX_ID_LENGTH) {
                throw new IllegalArgumentException(
                        "A run's id has " + id.length() + " characters. Give 1 to " + MAX_ID_LENGTH + ".");
            }
            this.id = id;
            return this;
        }

        /**
         * Gives tools a value through their {@link ToolContext}. The model never sees it, and the run keeps only the
         * key's name, so give it again whenever the run goes on.
         */
        public <T> Builder value(ContextKey<T> key, T value) {
            Value<?> other = values.put(key.name(), new Value<>(key, requireNonNull(value, "value")));
            if (other != null && !other.key().equals(key)) {
                throw new IllegalArgumentException(
                        "Two context keys are named " + key + ". Share one constant, or rename one.");
            }
            return this;
        }

        /**
         * Starts a new run after a conversation from elsewhere, or after a prefix of {@link Run#messages()}. {@code run}
         * throws {@link IllegalArgumentException} unless each call in it has its result. {@code reply} and {@code resume}
         * ignore it.
         */
        public Builder messages(List<Message> earlier) {
            this.earlier = List.copyOf(earlier);
            return this;
        }

        /**
         * Adds an image or a file to the user's message, in {@code run} or {@code reply}.
         *
         * @throws IllegalArgumentException if that makes more than 40 MiB
         */
        public Builder attach(Media media) {
            long bytes = media.size() + attached.stream().mapToLong(Media::size).sum();
            if (bytes > Budgets.MEDIA_BYTES) {
                throw new IllegalArgumentException("The media of one message would have " + bytes
                        + " bytes, and the limit is 40 MiB. Send some with the next.");
            }
            attached.add(media);
            return this;
        }

        /** Says that this turn's message is an outsider's, such as a mail that starts the run. See {@link InjectionGuard}. */
        public Builder untrusted(boolean untrusted) {
            this.isUntrusted = untrusted;
            return this;
        }

        /** Adds a listener, after the agent's own. */
        public Builder listener(RunListener listener) {
            listeners.add(requireNonNull(listener, "listener"));
            return this;
        }

        /** Sets a signal with which another thread can stop the run. */
        public Builder cancellation(Cancellation cancellation) {
            this.cancellation = requireNonNull(cancellation, "cancellation");
            return this;
        }

        /**
         * Has the agent return after so many model calls and tool calls, its children's included, with the run {@code Unfinished}, so that a
         * scheduler of yours can resume it anywhere. Zero only records the user's message.
         */
        public Builder yieldAfter(int actions) {
            if (actions < 0) {
                throw new IllegalArgumentException("yieldAfter is " + actions + ". Give zero or more.");
            }
            this.yieldAfter = actions;
            return this;
        }

        /** Returns the options. */
        public RunOptions build() {
            return new RunOptions(this);
        }
    }
}

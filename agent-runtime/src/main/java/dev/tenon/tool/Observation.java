package dev.tenon.tool;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.Log;
import dev.tenon.internal.StandIns;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What came of a call. The model reads {@link #text()}, which for anything but success tells it what to do next. */
public abstract sealed class Observation {
    private final String text;
    private final List<Media> media;

    private Observation(String text) {
        this.text = requireNonNull(text, "text");
        this.media = List.of();
    }

    private Observation(String text, List<Media> media) {
        this.media = List.copyOf(media);
        this.text = this.media.isEmpty()
                ? requireNonNull(text, "text")
                : StandIns.added(requireNonNull(text, "text"), this.media);
    }

    /** Returns what the model is told. */
    public final String text() {
        return text;
    }

    /** Returns the images and files that go with the text, in order. Each has a stand-in there. */
    public final List<Media> media() {
        return media;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Observation that
                && getClass() == that.getClass()
                && text.equals(that.text)
                && media.equals(that.media);
    }

    @Override
    public final int hashCode() {
        return text.hashCode();
    }

    @Override
    public final String toString() {
        return getClass().getSimpleName() + ": " + text;
    }

    /** The method returned. If its result could not be written, the text says so. */
    public static final class Success extends Observation {
        /** Only generated code sets it, so a result that anything else has made or changed has none. */
        final @Nullable String trustedPart;

        /** Creates the observation with what the model is told. */
        public Success(String text) {
            super(text);
            this.trustedPart = null;
        }

        /** Creates the observation with media. The text gets a stand-in for each that has none in it. */
        public Success(String text, List<Media> media) {
            this(text, media, null);
        }

        Success(String text, List<Media> media, @Nullable String trustedPart) {
            super(text, media);
            this.trustedPart = trustedPart;
        }
    }

    /** Not run: no tool has that name. The text lists the nearest ones. */
    public static final class UnknownTool extends Observation {
        /** Creates the observation with what the model is told. */
        public UnknownTool(String text) {
            super(text);
        }
    }

    /** Not run: the arguments do not fit. The text lists every problem with its path. */
    public static final class InvalidArguments extends Observation {
        /** Creates the observation with what the model is told. */
        public InvalidArguments(String text) {
            super(text);
        }
    }

    /** The method threw. */
    public static final class Failed extends Observation {
        private final Throwable cause;

        /** Creates the observation with what the model is told, and what it is not. */
        public Failed(String text, Throwable cause) {
            super(text);
            this.cause = requireNonNull(
                    cause, "A Failed needs a cause. If nothing was thrown, pass new ToolException(text).");
        }

        /**
         * Logs what a tool threw, and words it for the model: the message of a {@link ToolException}, and of anything
         * else only the name of its class, since its message may hold a secret.
         */
        public static Failed of(String toolName, Throwable cause) {
            if (cause instanceof ToolException) {
                Log.debug("The tool " + toolName + " reported a failure.", cause);
                return new Failed("Error: " + cause.getMessage(), cause);
            }
            Log.warn("The tool " + toolName + " threw. The model is told only the exception's class.", cause);
            return new Failed(
                    "Error: " + toolName + " failed with " + cause.getClass().getSimpleName()
                            + ". Try another way, or tell the user that it failed.",
                    cause);
        }

        /** Returns what was thrown. Exceptions are not stored, so in a stored run this only repeats the text. */
        public Throwable cause() {
            return cause;
        }
    }

    /** Not run: the repetition guard blocked it. The text holds the earlier result. */
    public static final class Repeated extends Observation {
        /** Creates the observation with what the model is told. */
        public Repeated(String text) {
            super(text);
        }
    }

    /** Not run: a person or a policy said no. */
    public static final class Denied extends Observation {
        /** Creates the observation with what the model is told. */
        public Denied(String text) {
            super(text);
        }
    }

    /** Not run: a budget ended, the run was cancelled, or the reply was cut off. */
    public static final class Skipped extends Observation {
        /** Creates the observation with what the model is told. */
        public Skipped(String text) {
            super(text);
        }
    }

    /** It started and time ran out, so it may have happened. */
    public static final class TimedOut extends Observation {
        /** Creates the observation with what the model is told. */
        public TimedOut(String text) {
            super(text);
        }
    }

    /** It started, and the process died or the run was cancelled, so it may have happened. */
    public static final class Interrupted extends Observation {
        /** Creates the observation with what the model is told. */
        public Interrupted(String text) {
            super(text);
        }
    }
}

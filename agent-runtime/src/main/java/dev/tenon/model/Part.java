package dev.tenon.model;

import static java.util.Objects.requireNonNull;

import dev.tenon.tool.Media;
import dev.tenon.tool.ToolCall;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece of a message's content. Later releases may add kinds, so code that looks at parts should pass over others. */
public abstract class Part {
    private Part() {}

    /** Returns visible text. */
    public static Text text(String text) {
        return new Text(text);
    }

    /** Returns a model's reasoning. */
    public static Thought thought(String text) {
        return new Thought(text);
    }

    /** Returns a model's call of a tool. */
    public static Call call(ToolCall call) {
        return new Call(call);
    }

    /** Returns the result of a call. */
    public static Result result(ToolCall call, String text, boolean isError) {
        return result(call, text, isError, List.of());
    }

    /** Returns the result of a call, with media. */
    public static Result result(ToolCall call, String text, boolean isError, List<Media> media) {
        return new Result(call.id(), call.name(), text, isError, media);
    }

    /** Returns a medium in a user's message. {@link Message#user(String, List)} also names it in the text. */
    public static Attachment attachment(Media media) {
        return new Attachment(media);
    }

    abstract List<Object> fields();

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Part that && fields().equals(that.fields());
    }

    @Override
    public final int hashCode() {
        return fields().hashCode();
    }

    @Override
    public final String toString() {
        return fields().toString();
    }

    /** Visible text. */
    public static final class Text extends Part {
        private final String text;

        private Text(String text) {
            this.text = requireNonNull(text, "text");
        }

        /** Returns the text. */
        public String text() {
            return text;
        }

        @Override
        List<Object> fields() {
            return List.of("text", text);
        }
    }

    /** A model's reasoning, for people to read. What goes back to the provider is in {@link Message#original()}. */
    public static final class Thought extends Part {
        private final String text;

        private Thought(String text) {
            this.text = requireNonNull(text, "text");
        }

        /** Returns the reasoning, or the provider's summary of it. */
        public String text() {
            return text;
        }

        @Override
        List<Object> fields() {
            return List.of("thought", text);
        }
    }

    /** A model's call of a tool. */
    public static final class Call extends Part {
        private final ToolCall call;

        private Call(ToolCall call) {
            this.call = requireNonNull(call, "call");
        }

        /** Returns the call. */
        public ToolCall call() {
            return call;
        }

        @Override
        List<Object> fields() {
            return List.of("call", call);
        }
    }

    /** The result of a call. */
    public static final class Result extends Part {
        private final String callId;
        private final String toolName;
        private final String text;
        private final boolean isError;
        private final List<Media> media;

        private Result(String callId, String toolName, String text, boolean isError, List<Media> media) {
            this.media = List.copyOf(media);
            this.callId = callId;
            this.toolName = toolName;
            this.text = requireNonNull(text, "text");
            this.isError = isError;
        }

        /** Returns the id of the call. */
        public String callId() {
            return callId;
        }

        /** Returns the name that the model called. */
        public String toolName() {
            return toolName;
        }

        /** Returns what the model is told, which may be empty. */
        public String text() {
            return text;
        }

        /** Returns whether the call was refused or failed. */
        public boolean isError() {
            return isError;
        }

        /** Returns the images and files that go with the text, in order. */
        public List<Media> media() {
            return media;
        }

        @Override
        List<Object> fields() {
            return media.isEmpty()
                    ? List.of("result", callId, toolName, text, isError)
                    : List.of("result", callId, toolName, text, isError, media);
        }
    }

    /** A medium in a user's message. */
    public static final class Attachment extends Part {
        private final Media media;

        private Attachment(Media media) {
            this.media = requireNonNull(media, "media");
        }

        /** Returns the medium. */
        public Media media() {
            return media;
        }

        @Override
        List<Object> fields() {
            return List.of("attachment", media);
        }
    }
}

package dev.tenon.model;

import static java.util.Objects.requireNonNull;

import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A model's whole reply to a request. */
public final class ModelReply {
    private final Message message;
    private final FinishReason finishReason;
    private final Usage usage;
    private final String model;

    private ModelReply(Message message, FinishReason finishReason, Usage usage, String model) {
        if (message.role() != Message.Role.ASSISTANT) {
            throw new IllegalArgumentException(
                    "A reply's message has the role " + message.role() + ". Give it the role ASSISTANT.");
        }
        this.message = message;
        this.finishReason = requireNonNull(finishReason, "finishReason");
        this.usage = requireNonNull(usage, "usage");
        this.model = requireNonNull(model, "model");
    }

    /** Returns a complete reply of text, which may be empty, and any calls. */
    public static ModelReply of(String text, ToolCall... calls) {
        List<Part> parts = new ArrayList<>(calls.length + 1);
        if (!text.isEmpty()) {
            parts.add(Part.text(text));
        }
        for (ToolCall call : calls) {
            parts.add(Part.call(call));
        }
        return of(Message.of(Message.Role.ASSISTANT, parts));
    }

    /** Returns a complete reply of this message, with no usage. */
    public static ModelReply of(Message message) {
        return new ModelReply(message, FinishReason.COMPLETE, Usage.NONE, "");
    }

    /** Returns this reply with another finish reason. */
    public ModelReply withFinishReason(FinishReason finishReason) {
        return new ModelReply(message, finishReason, usage, model);
    }

    /** Returns this reply with another usage. */
    public ModelReply withUsage(Usage usage) {
        return new ModelReply(message, finishReason, usage, model);
    }

    /** Returns this reply with the name of the model that gave it. A model that passes requests on to others sets it. */
    public ModelReply withModel(String model) {
        return new ModelReply(message, finishReason, usage, model);
    }

    /** Returns what {@link #withModel} set, or the empty string. It has no part in {@code equals}. */
    public String model() {
        return model;
    }

    /** Returns the reply as the message to put in the next request. */
    public Message message() {
        return message;
    }

    /** Returns the visible text, which may be empty. */
    public String text() {
        return message.text();
    }

    /** Returns the calls, in order. */
    public List<ToolCall> calls() {
        return message.calls();
    }

    /** Returns why the model stopped. */
    public FinishReason finishReason() {
        return finishReason;
    }

    /** Returns the tokens that the server reported, or {@link Usage#NONE}. */
    public Usage usage() {
        return usage;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ModelReply that
                && message.equals(that.message)
                && finishReason == that.finishReason
                && usage.equals(that.usage);
    }

    @Override
    public int hashCode() {
        return 31 * message.hashCode() + usage.hashCode();
    }

    @Override
    public String toString() {
        return message.parts() + " (" + finishReason + ", " + usage + ")";
    }
}

package dev.tenon.model;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;

/** A language model. An implementation needs only {@link #complete}, and should be safe to share between threads. */
@FunctionalInterface
public interface Model {
    /**
     * Sends a request and waits for the whole reply.
     *
     * @throws ModelException if no whole reply came
     */
    ModelReply complete(ModelRequest request);

    /**
     * Like {@link #complete}, and hands over the reply's text as it arrives, on the calling thread. A model that does
     * not stream hands it over in one piece.
     */
    default ModelReply stream(ModelRequest request, Consumer<Delta> deltas) {
        ModelReply reply = complete(request);
        for (Part part : reply.message().parts()) {
            if (part instanceof Part.Text text) {
                deltas.accept(Delta.of(Delta.Kind.ANSWER, text.text()));
            } else if (part instanceof Part.Thought thought) {
                deltas.accept(Delta.of(Delta.Kind.THOUGHT, thought.text()));
            }
        }
        return reply;
    }

    /**
     * Returns a model that asks this one first, and the other if this one is unreachable, failing, rate-limited or out
     * of quota. A stream that has already handed over text is not begun again: it fails, and its run can be resumed.
     */
    default Model withFallback(Model other) {
        return new FallbackModel(this, requireNonNull(other, "other"));
    }

    /** Returns the model's name, for traces. */
    default String name() {
        return "unnamed";
    }

    /** Returns who serves the model, such as {@code openai}, for traces. */
    default String provider() {
        return "custom";
    }
}

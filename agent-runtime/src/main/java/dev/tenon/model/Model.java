package dev.tenon.model;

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

    /** Returns the model's name, for traces. */
    default String name() {
        return "unnamed";
    }

    /** Returns who serves the model, such as {@code openai}, for traces. */
    default String provider() {
        return "custom";
    }
}

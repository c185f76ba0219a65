package dev.tenon.tool;

/**
 * A form that an agent can answer in. For an {@code @Answer} type {@code X}, the compiler writes {@code XAnswer.TYPE}.
 * Only Tenon implements this, and later releases may add methods.
 *
 * @param <T> the answer's class
 */
public interface AnswerType<T> {
    /** Returns the JSON Schema of an answer. */
    String schema();

    /**
     * Reads an answer by the rules for arguments.
     *
     * @throws IllegalArgumentException listing every problem, in words for the model
     */
    T read(String text);

    /** As {@link #read}, but returns the answer as strict, compact JSON. */
    String canonical(String text);
}

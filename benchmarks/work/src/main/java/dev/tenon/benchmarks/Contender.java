package dev.tenon.benchmarks;

import java.util.function.Supplier;

/** A library with its tools registered, set up as its own manual says. */
public interface Contender {
    /** Runs a tool on JSON arguments, and returns the text for the model. */
    String call(String tool, String arguments);

    /**
     * Returns a run of the library's loop on a model in this process. The model's replies are built beforehand: one call
     * of {@code stock} for each step but the last, and then the last result as the answer.
     */
    Supplier<String> scripted(int steps);

    /** Runs the library's loop with its OpenAI client, and returns the answer. */
    String overHttp(String baseUrl);
}

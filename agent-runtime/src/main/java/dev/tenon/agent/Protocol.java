package dev.tenon.agent;

/** How a model calls tools. Later releases may add protocols. */
public enum Protocol {
    /** Through the provider's tool calling. */
    NATIVE,
    /** By writing {@code Thought}, {@code Action} and {@code Final Answer} lines, for models without tool calling. */
    TEXT
}

package dev.tenon.tool;

/**
 * A tool's arguments as a generated record. Each toolbox has a sealed {@code Call} type that extends this one. Only
 * generated code implements it.
 */
public interface TypedCall {
    /** Returns the call that a model would make to pass these arguments. */
    ToolCall toCall();
}

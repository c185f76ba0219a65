package dev.tenon.internal;

/** As a context value under the key of its type, says that an agent makes the call, and so can wait for its result. */
public enum InAgent {
    YES
}

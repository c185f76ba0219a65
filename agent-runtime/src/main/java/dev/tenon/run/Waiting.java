package dev.tenon.run;

import dev.tenon.tool.ToolCall;

/** A call that waits for something from outside. Only Tenon implements this interface, which may gain methods. */
public interface Waiting {
    /** What a call waits for. Later releases may add kinds. */
    enum Kind {
        /** A person's decision: {@code Agent.approve} or {@code Agent.deny}. */
        APPROVAL,
        /** The result of a deferred tool: {@code Agent.supply}. */
        RESULT
    }

    /** Returns the call, with an id that is unique in the run and its children, the tool's exact name and the canonical arguments. */
    ToolCall call();

    /** Returns what it waits for. */
    Kind kind();

    /** Returns why a person is asked, or what the deferred tool's method returned. */
    String reason();

    /** Returns the key that the tool gets, or got, from {@code ToolContext.callKey()}. */
    String callKey();
}

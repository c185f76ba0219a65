package dev.tenon.agent;

import dev.tenon.agent.internal.settings.AgentSettings;

/**
 * What to do when a model makes a call that it has already made since the user last spoke. Calls are compared in
 * canonical form, and {@code repeatable} tools are exempt. Later releases may add modes.
 */
public enum Repetition {
    /**
     * Blocks a call if nothing can have changed since it ran, or if it gave the same result twice. A failed call may be
     * retried once, a denied one stays denied, and a write that may have happened stays blocked unless it is idempotent. The model gets the
     * earlier result, and the third reply with a block stops the run.
     */
    BLOCK,
    /** As {@link #BLOCK}, but no call ever runs twice. */
    STRICT,
    /** As {@link #BLOCK}, but the first block stops the run. */
    STOP,
    /** Runs every call. */
    ALLOW;

    private static final int BLOCKED_REPLIES = 3;

    AgentSettings.Repeats rules() {
        return new AgentSettings.Repeats(this == ALLOW, this == STRICT, this == STOP ? 1 : BLOCKED_REPLIES);
    }
}

package dev.tenon.agent;

import dev.tenon.agent.internal.settings.Permission;

/**
 * What becomes of a call that an outsider's words may have steered: once the model has read {@code @Untrusted} text, a call
 * with a {@code @Destination} that is not known, or a write with none. With no such label, nothing changes.
 */
public enum InjectionGuard {
    /** The call waits for a person, whatever a policy says. */
    ASK(Permission.Kind.ASK),
    /** The call is denied, as suits an agent that nobody attends. */
    DENY(Permission.Kind.DENY),
    /** The call runs. */
    OFF(Permission.Kind.RUN);

    final Permission.Kind verdict;

    InjectionGuard(Permission.Kind verdict) {
        this.verdict = verdict;
    }
}

package dev.tenon.agent.internal.log;

import static java.util.Objects.requireNonNull;

import dev.tenon.tool.ToolCall;
import org.jspecify.annotations.Nullable;

/**
 * A call, with each thing that has happened to it so far.
 *
 * @param position its place among the calls of its reply, from 1
 * @param child the run of the agent that works on it
 */
public record OpenCall(
        ToolCall call,
        int position,
        int callsInReply,
        Entry.@Nullable Held held,
        Entry.@Nullable Decided decision,
        Entry.@Nullable Started started,
        Entry.@Nullable Deferred deferred,
        Entry.@Nullable Supplied supplied,
        @Nullable RunState child,
        Entry.@Nullable Observed result) {

    static OpenCall of(ToolCall call, int position, int callsInReply) {
        return new OpenCall(call, position, callsInReply, null, null, null, null, null, null, null);
    }

    public boolean isUndecided() {
        return held != null && decision == null && result == null;
    }

    public boolean isDenied() {
        return decision != null && !decision.approved();
    }

    public boolean awaitsResult() {
        return deferred != null && supplied == null;
    }

    /** The call as a person is to see it. */
    public ToolCall asHeld() {
        return requireNonNull(held).call().withId(call.id());
    }

    /** What a person saw or made of the call, which is all that may run once it has been held. */
    public Entry.@Nullable Resolved asApproved() {
        if (held == null) {
            return null;
        }
        String edited = decision == null ? null : decision.editedArguments();
        return edited == null ? held.call() : new Entry.Resolved(held.call().tool(), edited);
    }

    /** The call in the most exact form that is known. */
    public ToolCall exact() {
        Entry.Resolved resolved = started != null ? started.call() : asApproved();
        if (resolved == null && result != null) {
            resolved = result.resolved();
        }
        return resolved == null ? call : resolved.withId(call.id());
    }

    OpenCall after(Entry entry, @Nullable RunState newChild) {
        return new OpenCall(
                call,
                position,
                callsInReply,
                entry instanceof Entry.Held hold ? hold : held,
                entry instanceof Entry.Decided decided ? decided : decision,
                entry instanceof Entry.Started start ? start : started,
                entry instanceof Entry.Deferred deferral ? deferral : deferred,
                entry instanceof Entry.Supplied supply ? supply : supplied,
                newChild,
                entry instanceof Entry.Observed observed ? observed : result);
    }
}

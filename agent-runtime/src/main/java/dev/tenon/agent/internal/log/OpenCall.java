package dev.tenon.agent.internal.log;

import static java.util.Objects.requireNonNull;

import dev.tenon.tool.ToolCall;
import org.jspecify.annotations.Nullable;

/**
 * A call that has no result yet.
 *
 * @param position its place among the calls of its reply, from 1
 * @param held what was put to a person, if anything was
 */
public record OpenCall(
        ToolCall call,
        int position,
        int callsInReply,
        Entry.@Nullable Resolved held,
        Entry.@Nullable Decided decision,
        Entry.@Nullable Started started) {

    public boolean isUndecided() {
        return held != null && decision == null;
    }

    public boolean isDenied() {
        return decision != null && !decision.approved();
    }

    /** The call as a person is to see it. */
    public ToolCall asHeld() {
        Entry.Resolved resolved = requireNonNull(held);
        return ToolCall.of(call.id(), resolved.tool(), resolved.arguments());
    }

    OpenCall after(Entry entry) {
        return new OpenCall(
                call,
                position,
                callsInReply,
                entry instanceof Entry.Held hold ? hold.call() : held,
                entry instanceof Entry.Decided decided ? decided : decision,
                entry instanceof Entry.Started start ? start : started);
    }
}

package dev.tenon.agent.internal.log;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.Texts;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.List;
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

    /** The call as a person is to see it. */
    public ToolCall asHeld() {
        Entry.Resolved resolved = requireNonNull(held);
        return ToolCall.of(call.id(), resolved.tool(), resolved.arguments());
    }

    static List<OpenCall> after(List<OpenCall> open, Entry entry, @Nullable OpenCall subject) {
        if (entry instanceof Entry.Replied replied) {
            List<ToolCall> made = replied.reply().calls();
            List<OpenCall> calls = new ArrayList<>(made.size());
            for (ToolCall call : made) {
                calls.add(new OpenCall(call, calls.size() + 1, made.size(), null, null, null));
            }
            return calls;
        }
        if (subject == null) {
            return open;
        } else if (entry instanceof Entry.Observed && open.size() == 1) {
            return List.of();
        }
        List<OpenCall> calls = new ArrayList<>(open.size());
        for (OpenCall each : open) {
            if (each.position != subject.position) {
                calls.add(each);
            } else if (!(entry instanceof Entry.Observed)) {
                calls.add(new OpenCall(
                        each.call,
                        each.position,
                        each.callsInReply,
                        entry instanceof Entry.Held hold ? hold.call() : each.held,
                        entry instanceof Entry.Decided decided ? decided : each.decision,
                        entry instanceof Entry.Started start ? start : each.started));
            }
        }
        return calls;
    }

    /** The open call that an entry is about, if it is about one. */
    public static @Nullable OpenCall subjectOf(Entry entry, List<OpenCall> open) {
        if (!(entry instanceof Entry.AboutCall about)) {
            return null;
        }
        for (OpenCall each : open) {
            if (each.call.id().equals(about.callId())) {
                return each;
            }
        }
        throw new IllegalArgumentException(
                "it speaks of the call " + Texts.quote(about.callId()) + ", which is not open");
    }
}

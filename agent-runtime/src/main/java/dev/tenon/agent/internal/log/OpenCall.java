package dev.tenon.agent.internal.log;

import dev.tenon.internal.Texts;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call that has no result yet. */
public record OpenCall(ToolCall call, int callsInReply, Entry.@Nullable Started started) {

    static List<OpenCall> after(List<OpenCall> open, Entry entry, @Nullable OpenCall subject) {
        if (entry instanceof Entry.Replied replied) {
            List<ToolCall> made = replied.reply().calls();
            List<OpenCall> calls = new ArrayList<>(made.size());
            for (ToolCall call : made) {
                calls.add(new OpenCall(call, made.size(), null));
            }
            return calls;
        }
        if (subject == null) {
            return open;
        }
        List<OpenCall> calls = new ArrayList<>(open.size());
        for (OpenCall each : open) {
            if (!each.call.id().equals(subject.call.id())) {
                calls.add(each);
            } else if (entry instanceof Entry.Started started) {
                calls.add(new OpenCall(each.call, each.callsInReply, started));
            }
        }
        return calls;
    }

    /** The open call that an entry is about, if it is about one. */
    public static @Nullable OpenCall subjectOf(Entry entry, List<OpenCall> open) {
        String id = entry instanceof Entry.Started started
                ? started.callId()
                : entry instanceof Entry.Observed observed ? observed.callId() : null;
        if (id == null) {
            return null;
        }
        for (OpenCall each : open) {
            if (each.call.id().equals(id)) {
                return each;
            }
        }
        throw new IllegalArgumentException("The log speaks of the call " + Texts.quote(id) + ", which is not open.");
    }
}

package dev.tenon.agent.internal.log;

import dev.tenon.internal.AppendMap;
import dev.tenon.internal.SharedArray;
import dev.tenon.internal.Texts;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The calls of the last reply that have no result yet. An entry about one costs the same however many there are. */
public final class OpenCalls {
    private final SharedArray<OpenCall> ofReply;

    /** How many of them have their results, which come in the order of the calls. */
    private final int closed;

    /** The position that each call of the run has in its reply, by its id. */
    private final AppendMap<Integer> positions;

    private OpenCalls(SharedArray<OpenCall> ofReply, int closed, AppendMap<Integer> positions) {
        this.ofReply = ofReply;
        this.closed = closed;
        this.positions = positions;
    }

    static OpenCalls none() {
        return new OpenCalls(SharedArray.of(List.of()), 0, AppendMap.empty());
    }

    public boolean isEmpty() {
        return closed == ofReply.size();
    }

    public OpenCall first() {
        return ofReply.get(closed);
    }

    public List<OpenCall> all() {
        return ofReply.subList(closed, ofReply.size());
    }

    public @Nullable OpenCall find(String callId) {
        Integer position = positions.get(callId);
        if (position == null || position <= closed || position > ofReply.size()) {
            return null;
        }
        OpenCall open = ofReply.get(position - 1);
        return open.call().id().equals(callId) ? open : null;
    }

    /** Whether any call of the run has had this id. */
    public boolean isUsed(String callId) {
        return positions.get(callId) != null;
    }

    /** The open call that an entry is about, if it is about one. */
    public @Nullable OpenCall subjectOf(Entry entry) {
        if (!(entry instanceof Entry.AboutCall about)) {
            return null;
        }
        OpenCall subject = find(about.callId());
        if (subject == null || (entry instanceof Entry.Observed && subject.position() != closed + 1)) {
            throw new IllegalArgumentException(
                    "it speaks of the call " + Texts.quote(about.callId()) + ", which is not open");
        }
        return subject;
    }

    OpenCalls after(Entry entry, @Nullable OpenCall subject) {
        if (entry instanceof Entry.Replied replied) {
            return opening(replied.reply().calls());
        } else if (subject == null) {
            return this;
        } else if (entry instanceof Entry.Observed) {
            return new OpenCalls(ofReply, closed + 1, positions);
        }
        return new OpenCalls(ofReply.with(subject.position() - 1, subject.after(entry)), closed, positions);
    }

    private OpenCalls opening(List<ToolCall> made) {
        List<OpenCall> calls = new ArrayList<>(made.size());
        AppendMap<Integer> known = positions;
        for (ToolCall call : made) {
            calls.add(new OpenCall(call, calls.size() + 1, made.size(), null, null, null));
            known = known.with(call.id(), calls.size());
        }
        return new OpenCalls(SharedArray.of(calls), 0, known);
    }
}

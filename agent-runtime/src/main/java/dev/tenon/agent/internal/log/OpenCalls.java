package dev.tenon.agent.internal.log;

import dev.tenon.internal.AppendMap;
import dev.tenon.internal.SharedArray;
import dev.tenon.internal.Texts;
import dev.tenon.model.Message;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The calls of the last reply. An entry about one costs the same however many there are.
 *
 * <p>A call is closed once it and all before it have their results, so that the model gets them in order.
 */
public final class OpenCalls {
    static final OpenCalls NONE = new OpenCalls(SharedArray.of(List.of()), 0, 0, AppendMap.empty());

    private final SharedArray<OpenCall> ofReply;
    private final int closed;

    /** The index of the first call that neither has its result nor awaits one. */
    private final int next;

    /** The position that each call of the run has in its reply, by its id. */
    private final AppendMap<Integer> positions;

    /** Both indices may be too low. */
    private OpenCalls(SharedArray<OpenCall> ofReply, int closedAtLeast, int nextAtLeast, AppendMap<Integer> positions) {
        int first = closedAtLeast;
        while (first < ofReply.size() && ofReply.get(first).result() != null) {
            first++;
        }
        int due = Math.max(first, nextAtLeast);
        while (due < ofReply.size()
                && (ofReply.get(due).result() != null || ofReply.get(due).awaitsResult())) {
            due++;
        }
        this.ofReply = ofReply;
        this.closed = first;
        this.next = due;
        this.positions = positions;
    }

    public boolean isEmpty() {
        return closed == ofReply.size();
    }

    /** The first call that has no result. */
    public OpenCall first() {
        return ofReply.get(closed);
    }

    /** The call that the loop turns to, or null if all that are open await their results. */
    public @Nullable OpenCall next() {
        return next < ofReply.size() ? ofReply.get(next) : null;
    }

    /** The calls after one. The loop has not come to them yet, unless it has come back for a supplied result. */
    public List<OpenCall> after(OpenCall call) {
        return ofReply.subList(call.position(), ofReply.size());
    }

    public Stream<OpenCall> withoutResult() {
        return ofReply.subList(closed, ofReply.size()).stream().filter(call -> call.result() == null);
    }

    public @Nullable OpenCall find(String callId) {
        // Nearly every entry is about the call whose turn it is.
        OpenCall due = next();
        if (due != null && due.call().id().equals(callId)) {
            return due;
        }
        Integer position = positions.get(callId);
        if (position == null || position > ofReply.size()) {
            return null;
        }
        OpenCall open = ofReply.get(position - 1);
        return open.result() == null && open.call().id().equals(callId) ? open : null;
    }

    boolean isUsed(String callId) {
        return positions.get(callId) != null;
    }

    /** The open call that an entry is about, if it is about one. */
    public @Nullable OpenCall subjectOf(Entry entry) {
        if (entry instanceof Entry.Supplied supplied) {
            return find(supplied.callId());
        }
        if (!(entry instanceof Entry.AboutCall about)) {
            return null;
        }
        OpenCall subject = find(about.callId());
        if (subject == null) {
            throw new IllegalArgumentException(
                    "it speaks of the call " + Texts.quote(about.callId()) + ", which is not open");
        }
        return subject;
    }

    List<OpenCall> ofReply() {
        return ofReply;
    }

    List<OpenCall> closedSince(OpenCalls before) {
        boolean isWholeReply = before.closed == 0 && isEmpty();
        return isWholeReply ? ofReply : ofReply.subList(before.closed, closed);
    }

    /** The subject is as the entry leaves it. */
    OpenCalls after(Entry entry, @Nullable OpenCall subject) {
        if (subject != null) {
            int index = subject.position() - 1;
            return new OpenCalls(ofReply.with(index, subject), closed, Math.min(next, index), positions);
        } else if (entry instanceof Entry.Replied replied) {
            return opening(replied.reply().calls());
        } else if (entry instanceof Entry.Asked asked && !asked.earlier().isEmpty()) {
            AppendMap<Integer> known = positions;
            for (Message message : asked.earlier()) {
                for (ToolCall call : message.calls()) {
                    known = known.with(call.id(), Integer.MAX_VALUE);
                }
            }
            return new OpenCalls(ofReply, closed, next, known);
        }
        return this;
    }

    private OpenCalls opening(List<ToolCall> made) {
        if (made.size() == 1) {
            ToolCall only = made.get(0);
            return new OpenCalls(SharedArray.ofOne(OpenCall.of(only, 1, 1)), 0, 0, positions.with(only.id(), 1));
        }
        List<OpenCall> calls = new ArrayList<>(made.size());
        AppendMap<Integer> known = positions;
        for (ToolCall call : made) {
            calls.add(OpenCall.of(call, calls.size() + 1, made.size()));
            known = known.with(call.id(), calls.size());
        }
        return new OpenCalls(SharedArray.of(calls), 0, 0, known);
    }
}

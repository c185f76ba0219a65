package dev.tenon.agent.internal.log;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.AppendList;
import dev.tenon.internal.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The deferred calls that were closed because the user wrote first, until the model has been told their results. */
public record LateCalls(List<OpenCall> calls) {
    static final LateCalls NONE = new LateCalls(List.of());

    /** The first whose result has come. */
    public @Nullable OpenCall arrived() {
        for (OpenCall call : calls) {
            if (call.supplied() != null) {
                return call;
            }
        }
        return null;
    }

    public @Nullable OpenCall find(String callId) {
        return calls.stream()
                .filter(call -> call.call().id().equals(callId))
                .findFirst()
                .orElse(null);
    }

    LateCalls after(Entry entry, @Nullable OpenCall subject) {
        if (entry instanceof Entry.Observed observed && observed.effect() == Entry.Effect.UNFINISHED) {
            return new LateCalls(AppendList.copyOf(calls).plus(requireNonNull(subject)));
        } else if (entry instanceof Entry.Supplied supplied && subject == null) {
            List<OpenCall> changed = new ArrayList<>(calls);
            int index = indexOf(supplied.callId());
            changed.set(index, calls.get(index).after(supplied, null));
            return new LateCalls(changed);
        } else if (entry instanceof Entry.Delivered delivered) {
            List<OpenCall> left = new ArrayList<>(calls);
            left.remove(indexOf(delivered.callId()));
            return new LateCalls(left);
        }
        return this;
    }

    private int indexOf(String callId) {
        return IntStream.range(0, calls.size())
                .filter(i -> calls.get(i).call().id().equals(callId))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "it speaks of the call " + Texts.quote(callId) + ", which awaits no result"));
    }
}

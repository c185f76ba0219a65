package dev.tenon.eval.internal.trial;

import dev.tenon.tool.TypedCall;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Checks of the calls that a run and its children made. */
public final class CallChecks {
    private static final int MOST_LISTED = 10;

    private CallChecks() {}

    public static Check exactly(TypedCall expected) {
        return any(call -> call.is(expected));
    }

    public static <C extends TypedCall> Check some(Class<C> type, Predicate<? super C> test) {
        return any(call -> call.matches(type, test));
    }

    private static Check any(Predicate<MadeCall> test) {
        return seen -> {
            List<MadeCall> calls = MadeCall.allOf(seen.run(), seen.tools());
            return Check.unless(calls.stream().anyMatch(test), listed(calls));
        };
    }

    public static <C extends TypedCall> Check none(Class<C> type, Predicate<? super C> test) {
        return seen -> MadeCall.allOf(seen.run(), seen.tools()).stream()
                .filter(call -> call.matches(type, test))
                .findFirst()
                .map(call -> "It called " + call + ".");
    }

    public static Check inOrder(List<Class<? extends TypedCall>> types) {
        return seen -> {
            List<MadeCall> calls = MadeCall.allOf(seen.run(), seen.tools());
            int found = 0;
            for (MadeCall call : calls) {
                if (found < types.size() && call.prepared().as(types.get(found)).isPresent()) {
                    found++;
                }
            }
            return Check.unless(found == types.size(), listed(calls));
        };
    }

    private static String listed(List<MadeCall> calls) {
        if (calls.isEmpty()) {
            return "It made no valid call.";
        }
        String end = calls.size() > MOST_LISTED ? " and " + (calls.size() - MOST_LISTED) + " more." : ".";
        return calls.stream()
                .limit(MOST_LISTED)
                .map(MadeCall::toString)
                .collect(Collectors.joining(", ", "It called ", end));
    }
}

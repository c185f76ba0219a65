package dev.tenon.provider.internal;

import dev.tenon.internal.json.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Makes up for streams that send one call twice: whole both times, or once with no arguments. */
public final class RepeatedCalls {
    /** A piece of a reply as a call. One with no id, which includes whatever is no call, never repeats another. */
    public record Sent(String id, String name, String arguments) {
        private Sent withoutArguments() {
            return new Sent(id, name, "{}");
        }

        private Sent normalized() {
            Json parsed = Json.parse(arguments.isBlank() ? "{}" : arguments);
            return parsed.exists() ? new Sent(id, name, parsed.toString()) : this;
        }
    }

    private RepeatedCalls() {}

    /** Returns the pieces in order, with each call once. */
    public static <T> List<T> dropFrom(List<T> pieces, Function<T, Sent> asCall) {
        if (pieces.size() < 2) {
            return pieces;
        }
        List<Sent> calls = pieces.stream().map(asCall).map(Sent::normalized).toList();
        Set<Sent> superfluous = new HashSet<>();
        for (Sent call : calls) {
            if (!call.equals(call.withoutArguments())) {
                superfluous.add(call.withoutArguments());
            }
        }
        List<T> kept = new ArrayList<>();
        for (int i = 0; i < pieces.size(); i++) {
            if (calls.get(i).id().isBlank() || superfluous.add(calls.get(i))) {
                kept.add(pieces.get(i));
            }
        }
        return kept;
    }
}

package dev.tenon.provider.internal;

import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Makes up for servers that give a call no id, or give two calls of one reply the same. */
public final class CallIds {
    private CallIds() {}

    /** Returns the calls in order, each with an id that no other of them has. */
    public static List<ToolCall> unique(List<ToolCall> calls) {
        Set<String> given = new HashSet<>();
        calls.forEach(call -> given.add(call.id()));
        Set<String> used = new HashSet<>();
        List<ToolCall> unique = new ArrayList<>(calls.size());
        int next = 1;
        for (ToolCall call : calls) {
            String id = call.id();
            while (id.isBlank() || !used.add(id)) {
                String fresh = "call_" + next++;
                id = given.contains(fresh) ? "" : fresh;
            }
            unique.add(ToolCall.of(id, call.name(), call.arguments()));
        }
        return unique;
    }
}

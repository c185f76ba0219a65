package dev.tenon.agent.internal.loop;

import dev.tenon.agent.internal.dialogue.Rewrite;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Servers leave ids empty, and reuse them. A result, an approval and a call's key all need one that is unique, in the root's run and all its children. */
final class UniqueIds {
    private final RunState root;
    private final Set<String> ofReply = new HashSet<>();

    private UniqueIds(RunState root) {
        this.root = root;
    }

    static ModelReply madeUnique(ModelReply reply, RunState root) {
        List<ToolCall> calls = reply.calls();
        if (calls.isEmpty() || (calls.size() == 1 && isFree(calls.get(0).id(), root))) {
            return reply;
        }
        UniqueIds ids = new UniqueIds(root);
        List<Part> parts = new ArrayList<>(reply.message().parts());
        boolean changed = false;
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i) instanceof Part.Call part && !ids.claim(part.call().id())) {
                parts.set(
                        i,
                        Part.call(ToolCall.of(
                                ids.fresh(i + 1),
                                part.call().name(),
                                part.call().arguments())));
                changed = true;
            }
        }
        return changed ? Rewrite.withParts(reply, parts, true) : reply;
    }

    private boolean claim(String id) {
        return isFree(id, root) && ofReply.add(id);
    }

    private static boolean isFree(String id, RunState root) {
        return !id.isEmpty() && !root.hasUsed(id);
    }

    private String fresh(int from) {
        String prefix = "call_" + (root.stepHistory().countWithChildren() + 1) + "_";
        int number = from;
        while (!claim(prefix + number)) {
            number++;
        }
        return prefix + number;
    }
}

package dev.tenon.provider.internal;

import dev.tenon.model.Message;
import dev.tenon.model.Part;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.List;

/** What decoders share in making a reply. */
public final class Replies {
    private Replies() {}

    /** Returns the assistant's message, without the parts that are empty. */
    public static Message message(String thought, String text, List<ToolCall> calls) {
        List<Part> parts = new ArrayList<>();
        if (!thought.isEmpty()) {
            parts.add(Part.thought(thought));
        }
        if (!text.isEmpty()) {
            parts.add(Part.text(text));
        }
        for (ToolCall call : calls) {
            parts.add(Part.call(call));
        }
        return Message.of(Message.Role.ASSISTANT, parts);
    }

    /** Returns the calls, each with arguments and with an id that no other of them has. */
    public static List<ToolCall> completed(List<ToolCall> calls) {
        return CallIds.unique(calls.stream()
                .map(call -> call.arguments().isEmpty() ? ToolCall.of(call.id(), call.name(), "{}") : call)
                .toList());
    }
}

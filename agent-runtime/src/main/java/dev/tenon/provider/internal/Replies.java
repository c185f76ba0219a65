package dev.tenon.provider.internal;

import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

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

    /** Returns the reply with each of its parts changed. */
    public static ModelReply withParts(ModelReply reply, UnaryOperator<Part> change) {
        Message message = Message.of(
                Message.Role.ASSISTANT,
                reply.message().parts().stream().map(change).toList());
        return ModelReply.of(reply.message()
                        .original()
                        .map(original -> message.withOriginal(original.source(), original.data()))
                        .orElse(message))
                .withFinishReason(reply.finishReason())
                .withUsage(reply.usage());
    }
}

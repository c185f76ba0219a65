package dev.tenon.bridge.internal;

import dev.tenon.model.FinishReason;
import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import dev.tenon.model.Usage;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A reply as a host gave it, before it is known to be whole.
 *
 * @param kept what must go back with the message, of which {@link KeptReply} stores the plain data
 * @param endings every finish reason that was given
 */
public record HostReply(
        String text,
        String thought,
        List<ToolCall> calls,
        Map<String, Object> kept,
        Usage usage,
        List<String> endings) {

    /** Returns the reply as it may be used, or throws if none of it may. */
    ModelReply judged(String model) {
        FinishReason reason = Endings.judge(model, endings);
        if (reason == FinishReason.MALFORMED_CALL) {
            // What came with the bad call may be that very call, or depend on it.
            return ModelReply.of("").withFinishReason(reason).withUsage(usage);
        }
        return ModelReply.of(KeptReply.attach(message(), model, kept))
                .withFinishReason(reason)
                .withUsage(usage);
    }

    private Message message() {
        List<Part> parts = new ArrayList<>();
        if (!thought.isEmpty()) {
            parts.add(Part.thought(thought));
        }
        if (!text.isEmpty()) {
            parts.add(Part.text(text));
        }
        Set<String> ids = new HashSet<>();
        for (ToolCall call : calls) {
            // An agent gives an id to a call that has none.
            String id = ids.add(call.id()) ? call.id() : "";
            parts.add(Part.call(ToolCall.of(id, call.name(), call.arguments().isBlank() ? "{}" : call.arguments())));
        }
        return Message.of(Message.Role.ASSISTANT, parts);
    }
}

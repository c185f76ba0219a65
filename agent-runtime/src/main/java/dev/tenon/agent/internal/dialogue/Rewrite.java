package dev.tenon.agent.internal.dialogue;

import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import java.util.List;

/** Changes what a reply holds before it is logged. */
public final class Rewrite {
    private Rewrite() {}

    /** The provider's own form of the message is right only while the parts say the same. */
    public static ModelReply withParts(ModelReply reply, List<Part> parts, boolean keepsOriginal) {
        Message message = Message.of(Message.Role.ASSISTANT, parts);
        Message.Original original = keepsOriginal ? reply.message().original().orElse(null) : null;
        return ModelReply.of(original == null ? message : message.withOriginal(original.source(), original.data()))
                .withFinishReason(reply.finishReason())
                .withUsage(reply.usage());
    }
}

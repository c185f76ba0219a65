package dev.tenon.agent;

import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.text.WrittenCalls;
import dev.tenon.model.FinishReason;
import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import java.util.List;

/** Works out what a reply means. */
final class Replies {
    private final Settings settings;
    private final Requests requests;

    Replies(Settings settings, Requests requests) {
        this.settings = settings;
        this.requests = requests;
    }

    Meaning read(ModelReply reply, RunState run) {
        String text = reply.text();
        if (reply.finishReason() == FinishReason.LENGTH) {
            return Meaning.of(reply.calls().isEmpty() ? Meaning.Kind.TRUNCATED : Meaning.Kind.CUT_CALLS, "");
        } else if (reply.finishReason() == FinishReason.REFUSED) {
            return Meaning.of(Meaning.Kind.REFUSED, "");
        } else if (!reply.calls().isEmpty()) {
            return new Meaning(Meaning.Kind.CALLS, "", text);
        } else if (reply.finishReason() == FinishReason.MALFORMED_CALL || WrittenCalls.isCall(text, requests.tools())) {
            return mistake(BuiltInPrompt.CALL_AS_TEXT);
        } else if (text.isBlank() && run.turn().emptyReplies() == 0) {
            // Asked once more and still silent, a model has nothing to add.
            return mistake(BuiltInPrompt.EMPTY_REPLY);
        }
        return Meaning.of(Meaning.Kind.ANSWER, text);
    }

    private Meaning mistake(BuiltInPrompt reminder) {
        return Meaning.of(Meaning.Kind.MISTAKE, settings.prompts.get(reminder));
    }

    /** The provider's own form of the message is right only while the parts say the same. */
    static ModelReply withParts(ModelReply reply, List<Part> parts, boolean keepsOriginal) {
        Message message = Message.of(Message.Role.ASSISTANT, parts);
        Message.Original original = keepsOriginal ? reply.message().original().orElse(null) : null;
        return ModelReply.of(original == null ? message : message.withOriginal(original.source(), original.data()))
                .withFinishReason(reply.finishReason())
                .withUsage(reply.usage());
    }
}

package dev.tenon.agent;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.text.Thinking;
import dev.tenon.model.FinishReason;
import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import dev.tenon.run.Purpose;
import dev.tenon.tool.AnswerType;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.internal.ArgumentText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Works out what a reply means, and gives it the form in which it is logged. */
final class Replies {
    private final Loop loop;

    Replies(Loop loop) {
        this.loop = loop;
    }

    Entry.Replied entry(Purpose purpose, ModelReply reply, RunState run, long millis) {
        if (purpose == Purpose.SUMMARIZING) {
            String summary = reply.finishReason() == FinishReason.REFUSED
                    ? ""
                    : Thinking.in(reply.text()).said();
            return new Entry.Replied(
                    purpose,
                    withParts(reply, List.of(Part.text(summary)), false),
                    Meaning.of(Meaning.Kind.SUMMARY, summary),
                    millis);
        }
        Dialogue.Read read = purpose == Purpose.REFLECTING ? loop.critic.read(reply) : working(reply, run);
        Purpose spentOn = purpose == Purpose.REFLECTING ? purpose : loop.planner.purposeOf(read, run);
        return new Entry.Replied(spentOn, withUniqueIds(read.reply(), run), read.meaning(), millis);
    }

    private Dialogue.Read working(ModelReply original, RunState run) {
        Dialogue.Read read = loop.dialogue.read(original, run);
        ModelReply reply = read.reply();
        if (reply.finishReason() == FinishReason.TRUNCATED) {
            return new Dialogue.Read(
                    reply, Meaning.of(reply.calls().isEmpty() ? Meaning.Kind.TRUNCATED : Meaning.Kind.CUT_CALLS, ""));
        } else if (reply.finishReason() == FinishReason.REFUSED) {
            return new Dialogue.Read(reply, Meaning.of(Meaning.Kind.REFUSED, ""));
        } else if (read.meaning().kind() == Meaning.Kind.CALLS) {
            boolean isWhole = reply.finishReason() == FinishReason.COMPLETE;
            return isWhole
                    ? read
                    : new Dialogue.Read(reply, Meaning.of(Meaning.Kind.CUT_CALLS, "your reply did not arrive whole"));
        }
        boolean isAnswer = read.meaning().kind() == Meaning.Kind.ANSWER;
        ToolCall plan = loop.planner.asPlanCall(
                isAnswer ? read.meaning().text() : read.meaning().thought(), run);
        if (plan != null) {
            return new Dialogue.Read(
                    withParts(reply, List.of(Part.call(plan)), false), Meaning.of(Meaning.Kind.CALLS, ""));
        }
        return new Dialogue.Read(
                reply, isAnswer ? typed(read.meaning()) : unlessOfAnswerType(read.meaning(), reply.text()));
    }

    /** An object that fits the answer's type is the answer, even if it looks like a call. */
    private Meaning unlessOfAnswerType(Meaning mistake, String text) {
        if (loop.settings.answerType == null
                || !ArgumentText.withoutFence(text.strip()).startsWith("{")) {
            return mistake;
        }
        Meaning typed = typed(Meaning.of(Meaning.Kind.ANSWER, text));
        return typed.kind() == Meaning.Kind.ANSWER ? typed : mistake;
    }

    private Meaning typed(Meaning answer) {
        AnswerType<?> type = loop.settings.answerType;
        try {
            return type == null
                    ? answer
                    : new Meaning(Meaning.Kind.ANSWER, type.canonical(answer.text()), answer.thought());
        } catch (IllegalArgumentException e) {
            return new Meaning(
                    Meaning.Kind.MISTAKE,
                    loop.settings.prompts.get(BuiltInPrompt.INVALID_ANSWER, "problems", String.valueOf(e.getMessage())),
                    answer.thought());
        }
    }

    /** Servers leave ids empty, and reuse them. A result, an approval and a call's key all need one that is unique. */
    private static ModelReply withUniqueIds(ModelReply reply, RunState run) {
        List<Part> parts = new ArrayList<>(reply.message().parts());
        Set<String> used = parts.size() > 1 ? new HashSet<>() : null;
        boolean changed = false;
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i) instanceof Part.Call part) {
                ToolCall call = part.call();
                String id = call.id();
                for (int n = i + 1; id.isEmpty() || run.open().isUsed(id) || (used != null && !used.add(id)); n++) {
                    id = "call_" + (run.stepCount() + 1) + "_" + n;
                }
                if (!id.equals(call.id())) {
                    parts.set(i, Part.call(ToolCall.of(id, call.name(), call.arguments())));
                    changed = true;
                }
            }
        }
        return changed ? withParts(reply, parts, true) : reply;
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

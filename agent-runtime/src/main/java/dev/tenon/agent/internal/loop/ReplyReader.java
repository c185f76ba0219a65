package dev.tenon.agent.internal.loop;

import dev.tenon.agent.internal.dialogue.Dialogue;
import dev.tenon.agent.internal.dialogue.Rewrite;
import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.settings.Phrase;
import dev.tenon.agent.internal.text.Reasoning;
import dev.tenon.model.FinishReason;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import dev.tenon.run.Purpose;
import dev.tenon.tool.AnswerType;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.internal.ArgumentText;
import java.util.List;

/** Works out what a reply means, and gives it the form in which it is logged. */
final class ReplyReader {
    private final Engine engine;

    ReplyReader(Engine engine) {
        this.engine = engine;
    }

    Entry.Replied entry(Purpose purpose, ModelReply reply, RunState run, long millis) {
        if (purpose == Purpose.SUMMARIZING) {
            String summary = reply.finishReason() == FinishReason.REFUSED
                    ? ""
                    : Reasoning.in(reply.text()).said();
            return new Entry.Replied(
                    purpose,
                    Rewrite.withParts(reply, List.of(Part.text(summary)), false),
                    Meaning.of(Meaning.Kind.SUMMARY, summary),
                    millis);
        }
        Dialogue.Read read = purpose == Purpose.REFLECTING ? engine.critic.read(reply) : working(reply, run);
        Purpose spentOn = purpose == Purpose.REFLECTING ? purpose : engine.planner.purposeOf(read, run);
        return new Entry.Replied(spentOn, UniqueIds.madeUnique(read.reply(), run), read.meaning(), millis);
    }

    private Dialogue.Read working(ModelReply original, RunState run) {
        Dialogue.Read read = engine.dialogue.read(original, run);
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
        ToolCall plan = engine.planner.asPlanCall(
                isAnswer ? read.meaning().text() : read.meaning().thought(), run);
        if (plan != null) {
            return new Dialogue.Read(
                    Rewrite.withParts(reply, List.of(Part.call(plan)), false), Meaning.of(Meaning.Kind.CALLS, ""));
        }
        Meaning meaning = isAnswer ? typed(read.meaning()) : unlessOfAnswerType(read.meaning(), reply.text());
        return new Dialogue.Read(reply, meaning);
    }

    /** An object that fits the answer's type is the answer, even if it looks like a call. */
    private Meaning unlessOfAnswerType(Meaning mistake, String text) {
        if (engine.settings.answerType() == null
                || !ArgumentText.withoutFence(text.strip()).startsWith("{")) {
            return mistake;
        }
        Meaning typed = typed(Meaning.of(Meaning.Kind.ANSWER, text));
        return typed.kind() == Meaning.Kind.ANSWER ? typed : mistake;
    }

    private Meaning typed(Meaning answer) {
        AnswerType<?> type = engine.settings.answerType();
        try {
            return type == null
                    ? answer
                    : new Meaning(Meaning.Kind.ANSWER, type.canonical(answer.text()), answer.thought());
        } catch (IllegalArgumentException e) {
            return new Meaning(
                    Meaning.Kind.MISTAKE,
                    engine.settings.phrases().get(Phrase.INVALID_ANSWER, "problems", String.valueOf(e.getMessage())),
                    answer.thought());
        }
    }
}

package dev.tenon.agent.internal.loop;

import dev.tenon.agent.internal.dialogue.Dialogue;
import dev.tenon.agent.internal.dialogue.Rewrite;
import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.text.Reasoning;
import dev.tenon.model.FinishReason;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import dev.tenon.run.Purpose;
import dev.tenon.tool.ToolCall;
import java.util.List;

/** Works out what a reply means, and gives it the form in which it is logged. */
final class ReplyReader {
    private final Engine engine;
    private final Dialogue dialogue;

    ReplyReader(Engine engine, Dialogue dialogue) {
        this.dialogue = dialogue;
        this.engine = engine;
    }

    Dialogue.Read read(Purpose purpose, ModelReply reply, RunState run) {
        if (purpose == Purpose.SUMMARIZING) {
            String summary = reply.finishReason() == FinishReason.REFUSED
                    ? ""
                    : Reasoning.in(reply.text()).said();
            return new Dialogue.Read(
                    Rewrite.withParts(reply, List.of(Part.text(summary)), false),
                    Meaning.of(Meaning.Kind.SUMMARY, summary));
        }
        return purpose == Purpose.REFLECTING ? engine.critic.read(reply) : working(reply, run);
    }

    private Dialogue.Read working(ModelReply original, RunState run) {
        Dialogue.Read read = dialogue.read(original, run);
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
        if (isAnswer) {
            return new Dialogue.Read(reply, engine.answers.judge(read.meaning()));
        } else if (engine.answers.isTypedAnswer(reply.text())) {
            return new Dialogue.Read(reply, engine.answers.judge(Meaning.of(Meaning.Kind.ANSWER, reply.text())));
        }
        return read;
    }
}

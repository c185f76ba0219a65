package dev.tenon.agent.internal.log;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.StandIns;
import dev.tenon.model.FinishReason;
import dev.tenon.run.Purpose;
import dev.tenon.tool.Observation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the work on the user's latest message stands.
 *
 * @param pending what the last reply or result meant, until the loop has acted on it
 * @param emptyReplies how many of the last replies in a row had nothing in them
 * @param hasSuccess whether a tool has succeeded
 */
public record Turn(
        String goal,
        String nonce,
        List<String> contextKeys,
        @Nullable Meaning pending,
        int emptyReplies,
        boolean hasSuccess) {
    static final Turn NONE = new Turn("", "", List.of(), null, 0, false);

    Turn after(Entry entry, @Nullable OpenCall call) {
        if (entry instanceof Entry.Asked asked) {
            return new Turn(
                    StandIns.added(asked.text(), asked.attached()), asked.nonce(), asked.contextKeys(), null, 0, false);
        } else if (entry instanceof Entry.Resumed resumed) {
            boolean settled = is(Meaning.Kind.TRUNCATED) || is(Meaning.Kind.REFUSED);
            int stillEmpty = Math.min(emptyReplies, 1);
            return new Turn(goal, nonce, resumed.contextKeys(), settled ? null : pending, stillEmpty, hasSuccess);
        } else if (entry instanceof Entry.Replied replied && replied.purpose() != Purpose.SUMMARIZING) {
            return new Turn(
                    goal, nonce, contextKeys, replied.meaning(), isEmpty(replied) ? emptyReplies + 1 : 0, hasSuccess);
        } else if (entry instanceof Entry.Noted) {
            return new Turn(goal, nonce, contextKeys, null, emptyReplies, hasSuccess);
        } else if (entry instanceof Entry.Observed observed && call != null && call.started() != null) {
            return afterResult(observed);
        }
        return this;
    }

    private static boolean isEmpty(Entry.Replied replied) {
        return replied.meaning().kind() == Meaning.Kind.MISTAKE
                && replied.reply().finishReason() != FinishReason.MALFORMED_CALL
                && replied.reply().text().isBlank();
    }

    private Turn afterResult(Entry.Observed observed) {
        if (observed.effect() == Entry.Effect.FINISHES && !is(Meaning.Kind.RESULT)) {
            Meaning result =
                    Meaning.of(Meaning.Kind.RESULT, observed.observation().text());
            return new Turn(goal, nonce, contextKeys, result, emptyReplies, true);
        }
        boolean isFirstSuccess = !hasSuccess && observed.observation() instanceof Observation.Success;
        return isFirstSuccess ? new Turn(goal, nonce, contextKeys, pending, emptyReplies, true) : this;
    }

    /** The text of what is pending. */
    public String text() {
        return requireNonNull(pending).text();
    }

    public boolean is(Meaning.Kind kind) {
        return pending != null && pending.kind() == kind;
    }
}

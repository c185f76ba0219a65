package dev.tenon.agent.internal.log;

import static java.util.Objects.requireNonNull;

import dev.tenon.run.Purpose;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the work on the user's latest message stands.
 *
 * @param pending what the last reply or result meant, until the loop has acted on it
 */
public record Turn(
        String goal,
        String nonce,
        List<String> contextKeys,
        @Nullable Meaning pending,
        int emptyReplies) {
    static final Turn NONE = new Turn("", "", List.of(), null, 0);

    Turn after(Entry entry) {
        if (entry instanceof Entry.Asked asked) {
            return new Turn(asked.text(), asked.nonce(), asked.contextKeys(), null, 0);
        } else if (entry instanceof Entry.Resumed resumed) {
            boolean settled = is(Meaning.Kind.TRUNCATED) || is(Meaning.Kind.REFUSED);
            return new Turn(goal, nonce, resumed.contextKeys(), settled ? null : pending, emptyReplies);
        } else if (entry instanceof Entry.Replied replied && replied.purpose() != Purpose.SUMMARIZING) {
            boolean empty = replied.meaning().kind() == Meaning.Kind.MISTAKE
                    && replied.reply().text().isBlank();
            return new Turn(goal, nonce, contextKeys, replied.meaning(), empty ? emptyReplies + 1 : 0);
        } else if (entry instanceof Entry.Noted) {
            return new Turn(goal, nonce, contextKeys, null, emptyReplies);
        } else if (entry instanceof Entry.Observed observed
                && observed.effect() == Entry.Effect.FINISHES
                && !is(Meaning.Kind.ANSWER)) {
            return new Turn(
                    goal,
                    nonce,
                    contextKeys,
                    Meaning.of(Meaning.Kind.ANSWER, observed.observation().text()),
                    emptyReplies);
        }
        return this;
    }

    /** The text of what is pending. */
    public String text() {
        return requireNonNull(pending).text();
    }

    public boolean is(Meaning.Kind kind) {
        return pending != null && pending.kind() == kind;
    }
}

package dev.tenon.agent.internal.loop;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.OpenCall;
import dev.tenon.run.Outcome;
import dev.tenon.run.Purpose;

/** What a run does next. */
sealed interface Next {
    /** Call the model. */
    record Ask(Purpose purpose) implements Next {}

    /** Check and run an open call, or go on with it. */
    record Act(OpenCall call) implements Next {}

    /** Give an open call a result without running it. */
    record Skip(OpenCall call, String reason) implements Next {}

    /** Append an entry, which takes no work. */
    record Append(Entry entry) implements Next {}

    /** End the turn. */
    record End(Outcome outcome) implements Next {}
}

package dev.tenon.agent;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.run.Outcome;
import dev.tenon.run.Purpose;

/** What a run does next. */
sealed interface Decision {
    /** Call the model. */
    record Ask(Purpose purpose) implements Decision {}

    /** Check and run the first open call. */
    record Act() implements Decision {}

    /** Give the first open call a result without running it. */
    record Skip(String reason) implements Decision {}

    /** Append an entry, which takes no work. */
    record Append(Entry entry) implements Decision {}

    /** End the turn. */
    record End(Outcome outcome) implements Decision {}
}

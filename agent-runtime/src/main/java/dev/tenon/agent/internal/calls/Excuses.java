package dev.tenon.agent.internal.calls;

import dev.tenon.agent.internal.settings.Phrase;
import dev.tenon.agent.internal.settings.Phrases;
import dev.tenon.tool.Observation;

/** Words the results of calls that the loop does not run. */
record Excuses(Phrases phrases) {
    Observation denied(String reason) {
        return new Observation.Denied(phrases.get(Phrase.DENIED, "reason", reason));
    }

    Observation skipped(String reason) {
        return new Observation.Skipped(phrases.get(Phrase.SKIPPED, "reason", reason));
    }

    Observation repeated(Observation earlier) {
        return new Observation.Repeated(phrases.get(Phrase.REPEATED, "result", earlier.text()));
    }
}

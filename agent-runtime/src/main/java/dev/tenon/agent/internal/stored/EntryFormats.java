package dev.tenon.agent.internal.stored;

import dev.tenon.agent.internal.log.Entry;

/** An entry has format 1 unless release 0.1.0 would misread it, so that servers can be upgraded one by one. */
final class EntryFormats {
    static final int NEWEST = 2;

    private EntryFormats() {}

    static int of(Entry entry) {
        return wouldBeMisread(entry) || !entry.media().isEmpty() ? 2 : 1;
    }

    private static boolean wouldBeMisread(Entry entry) {
        if (entry instanceof Entry.Asked asked) {
            return !asked.earlier().isEmpty() || asked.isUntrusted();
        } else if (entry instanceof Entry.Decided decided) {
            return decided.editedArguments() != null;
        } else if (entry instanceof Entry.Started started) {
            return started.inheritedKey() != null;
        } else if (entry instanceof Entry.Observed observed) {
            return observed.effect() == Entry.Effect.UNFINISHED
                    || !observed.preface().isEmpty()
                    || observed.isUntrusted();
        }
        return entry instanceof Entry.Deferred
                || entry instanceof Entry.Supplied
                || entry instanceof Entry.Delivered
                || entry instanceof Entry.Lightened
                || entry instanceof Entry.Tainted
                || entry instanceof Entry.Found
                || entry instanceof Entry.InChild;
    }
}

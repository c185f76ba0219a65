package dev.tenon.agent.internal.log;

import dev.tenon.run.Purpose;
import org.jspecify.annotations.Nullable;

/**
 * What stands in for the messages that have left the window, and whether more must leave.
 *
 * @param recap what the last compaction kept of them
 * @param summary the model's summary for the coming compaction, which is empty if it wrote none
 * @param compacted whether there was a compaction since the last working reply
 * @param overflows how often the provider refused the request's size since then
 * @param counted the input tokens that the last request really had, and {@code estimated} what its window was taken for
 */
public record Memory(
        String recap, @Nullable String summary, boolean compacted, int overflows, long counted, long estimated) {
    static final Memory NONE = new Memory("", null, false, 0, 0, 0);

    Memory after(Entry entry, Window before) {
        if (entry instanceof Entry.Replied replied) {
            return replied.purpose() == Purpose.SUMMARIZING
                    ? new Memory(recap, replied.meaning().text(), compacted, overflows, counted, estimated)
                    : new Memory(recap, null, false, 0, replied.reply().usage().inputTokens(), before.tokens());
        } else if (entry instanceof Entry.Compacted compaction) {
            return new Memory(compaction.recap(), null, true, overflows, counted, estimated);
        } else if (entry instanceof Entry.Lightened) {
            return new Memory(recap, summary, compacted, 0, counted, estimated);
        } else if (entry instanceof Entry.Overflowed) {
            return new Memory(recap, summary, false, overflows + 1, counted, estimated);
        } else if (entry instanceof Entry.Asked || entry instanceof Entry.Resumed) {
            return new Memory(recap, entry instanceof Entry.Asked ? null : summary, false, 0, counted, estimated);
        }
        return this;
    }
}

package dev.tenon.agent.internal.log;

import dev.tenon.internal.AppendList;
import dev.tenon.model.Usage;
import dev.tenon.run.Purpose;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the steps so far have left behind.
 *
 * @param earlierCalls for each step but the last, its calls as they ended
 * @param usage with that of children
 * @param countWithChildren how many steps there were at any depth
 * @param keptForm that of the last request that was kept, summaries aside
 */
public record StepHistory(
        int count,
        AppendList<List<OpenCall>> earlierCalls,
        Usage usage,
        int countWithChildren,
        @Nullable RequestForm keptForm) {
    static final StepHistory NONE = new StepHistory(0, AppendList.empty(), Usage.NONE, 0, null);

    StepHistory after(Entry entry, Entry innermost, OpenCalls before) {
        if (!(innermost instanceof Entry.Replied replied)) {
            return this;
        }
        Usage total = usage.plus(replied.reply().usage());
        if (entry instanceof Entry.InChild) {
            return new StepHistory(count, earlierCalls, total, countWithChildren + 1, keptForm);
        }
        SentRequest kept = replied.purpose() == Purpose.SUMMARIZING ? null : replied.kept();
        return new StepHistory(
                count + 1,
                count == 0 ? earlierCalls : earlierCalls.plus(before.ofReply()),
                total,
                countWithChildren + 1,
                kept == null ? keptForm : kept.form());
    }
}

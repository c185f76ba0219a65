package dev.tenon.agent.internal.settings;

import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The budgets of a turn, and the sizes that a request must keep to. {@link #NONE} stands for no budget.
 *
 * @param contextWindow zero if it is not known
 */
public record Budgets(
        int steps,
        long tokens,
        long millis,
        long toolCost,
        @Nullable MoneyLimit money,
        long contextWindow,
        int resultLength) {
    public static final long NONE = Long.MAX_VALUE;

    /** Of one result or message, which must fit one stored entry. */
    public static final long MEDIA_BYTES = 40 << 20;

    /** A limit of more than a century is none. */
    public static final long ENDLESS_MILLIS = TimeUnit.DAYS.toMillis(36_500);
}

package dev.tenon.agent.internal.session;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.settings.MoneyLimit;
import java.math.BigDecimal;
import java.util.List;

/** Adds up what a turn has spent. Prices are no part of a run, so this reads on in the log from where it left off. */
final class Purse {
    private final MoneyLimit limit;
    private BigDecimal spent = BigDecimal.ZERO;
    private int read;

    Purse(MoneyLimit limit) {
        this.limit = limit;
    }

    private static boolean renewsBudget(Entry entry) {
        return entry instanceof Entry.Asked || (entry instanceof Entry.Resumed resumed && resumed.freshBudget());
    }

    /** Throws if a model that has answered has no price. */
    boolean isEmpty(List<Entry> log) {
        for (int i = log.size() - 1; i >= read; i--) {
            if (renewsBudget(log.get(i))) {
                spent = BigDecimal.ZERO;
                read = i + 1;
            }
        }
        for (; read < log.size(); read++) {
            if (log.get(read).innermost() instanceof Entry.Replied replied) {
                spent = spent.add(
                        limit.prices().cost(replied.model(), replied.reply().usage()));
            }
        }
        return spent.compareTo(limit.most()) >= 0;
    }
}

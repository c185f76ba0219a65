package dev.tenon.eval.internal.page;

import dev.tenon.model.Prices;
import dev.tenon.model.Usage;
import dev.tenon.run.Run;
import dev.tenon.run.Step;
import java.math.BigDecimal;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What runs used, with their children. */
final class Totals {
    private final @Nullable Prices prices;
    private final Set<String> unpriced = new TreeSet<>();
    private BigDecimal cost = BigDecimal.ZERO;
    private Usage usage = Usage.NONE;
    private long steps;
    private long calls;

    Totals(@Nullable Prices prices) {
        this.prices = prices;
    }

    Totals add(Run run) {
        for (Step step : run.steps()) {
            steps++;
            calls += step.calls().size();
            usage = usage.plus(step.reply().usage());
            if (prices != null && prices.has(step.model())) {
                cost = cost.add(prices.cost(step.model(), step.reply().usage()));
            } else {
                unpriced.add(step.model().isEmpty() ? "an unnamed model" : step.model());
            }
            step.children().forEach(this::add);
        }
        return this;
    }

    /** One line, for a list of runs. */
    String brief() {
        String text = Figures.count(steps, "step") + " · " + Figures.count(usage.totalTokens(), "token");
        if (prices == null) {
            return text;
        }
        return text + " · " + (unpriced.isEmpty() ? "cost " + Figures.money(cost) : noPrice());
    }

    void addTiles(Markup html) {
        Widgets.tile(html, "Steps", Figures.number(steps), Figures.count(calls, "call"));
        Widgets.tile(html, "Tokens", Figures.number(usage.totalTokens()), Figures.tokens(usage));
        if (prices == null) {
            return;
        }
        if (unpriced.isEmpty()) {
            Widgets.tile(html, "Cost", Figures.money(cost), "at your prices");
        } else {
            String rest = cost.signum() == 0 ? "" : "; the rest cost " + Figures.money(cost);
            Widgets.tile(html, "Cost", "Unknown", noPrice() + rest);
        }
    }

    private String noPrice() {
        return "no price for " + String.join(", ", unpriced);
    }
}

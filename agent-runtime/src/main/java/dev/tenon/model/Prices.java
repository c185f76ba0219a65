package dev.tenon.model;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.Texts;
import java.math.BigDecimal;
import java.util.Map;
import java.util.TreeMap;

/**
 * What your models' tokens cost, in a currency of your choice. Tenon ships no table, since it would go stale.
 *
 * <pre>{@code
 * Prices prices = Prices.builder().perMillionTokens("small-model", 0.25, 2.00).build();
 * BigDecimal spent = run.cost(prices);
 * }</pre>
 */
public final class Prices {
    private static final int MILLIONTHS = 6;

    private record Rates(BigDecimal input, BigDecimal output, BigDecimal cacheRead, BigDecimal cacheWrite) {}

    private final Map<String, Rates> byModel;

    private Prices(Map<String, Rates> byModel) {
        this.byModel = new TreeMap<>(byModel);
    }

    /** Starts a list with no prices. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns whether the model with this {@link Model#name()} has a price. */
    public boolean has(String model) {
        return byModel.containsKey(model);
    }

    /**
     * Returns what these tokens cost, without rounding.
     *
     * @throws IllegalArgumentException if the model has no price
     */
    public BigDecimal cost(String model, Usage usage) {
        Rates rates = byModel.get(model);
        if (rates == null) {
            throw new IllegalArgumentException(
                    "The model " + Texts.quote(model) + " has no price; those that have one are " + byModel.keySet()
                            + ". Add it with Prices.builder().perMillionTokens(...).");
        }
        long uncached = Math.max(0, usage.inputTokens() - usage.cacheReadTokens() - usage.cacheWriteTokens());
        return times(rates.input(), uncached)
                .add(times(rates.cacheRead(), usage.cacheReadTokens()))
                .add(times(rates.cacheWrite(), usage.cacheWriteTokens()))
                .add(times(rates.output(), usage.outputTokens()))
                .movePointLeft(MILLIONTHS);
    }

    private static BigDecimal times(BigDecimal rate, long tokens) {
        return rate.multiply(BigDecimal.valueOf(tokens));
    }

    /** Collects prices by a model's {@link Model#name()}. */
    public static final class Builder {
        private final Map<String, Rates> byModel = new TreeMap<>();

        private Builder() {}

        /** Sets a model's prices. Cached tokens cost as much as other input. */
        public Builder perMillionTokens(String model, double input, double output) {
            return perMillionTokens(model, input, output, input, input);
        }

        /** Sets a model's prices, with those of input that is read from the provider's cache and written to it. */
        public Builder perMillionTokens(
                String model, double input, double output, double cacheRead, double cacheWrite) {
            byModel.put(
                    requireNonNull(model, "model"),
                    new Rates(
                            rate(model, input), rate(model, output), rate(model, cacheRead), rate(model, cacheWrite)));
            return this;
        }

        private static BigDecimal rate(String model, double price) {
            if (!Double.isFinite(price) || price < 0) {
                throw new IllegalArgumentException(
                        "A price of " + Texts.quote(model) + " is " + price + ". Give zero or more.");
            }
            return BigDecimal.valueOf(price);
        }

        /** Returns the prices. */
        public Prices build() {
            return new Prices(byModel);
        }
    }
}

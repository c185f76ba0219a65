package dev.tenon.agent.internal.settings;

import dev.tenon.model.Prices;
import java.math.BigDecimal;

/** What a turn may spend on tokens, its children's included. */
public record MoneyLimit(BigDecimal most, Prices prices) {}

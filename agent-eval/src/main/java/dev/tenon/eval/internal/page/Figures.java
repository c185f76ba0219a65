package dev.tenon.eval.internal.page;

import dev.tenon.internal.Texts;
import dev.tenon.model.Usage;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Numbers and times as the pages write them, whatever the locale. */
final class Figures {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss 'UTC'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    private Figures() {}

    static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    static String count(long value, String noun) {
        return number(value) + " " + noun + (value == 1 ? "" : "s");
    }

    static String time(Instant instant) {
        return TIME.format(instant);
    }

    static String duration(long millis) {
        if (millis < 1000) {
            return millis + " ms";
        } else if (millis < 60_000) {
            return millis / 1000 + "." + millis % 1000 / 100 + " s";
        }
        return millis / 60_000 + " min " + millis / 1000 % 60 + " s";
    }

    /** Keeps three digits of a small amount, so that it never rounds to zero. */
    static String money(BigDecimal amount) {
        BigDecimal rounded = amount.round(new MathContext(3)).stripTrailingZeros();
        return (rounded.scale() > 2 ? rounded : amount.setScale(2, RoundingMode.HALF_UP)).toPlainString();
    }

    static String tokens(Usage usage) {
        String text = number(usage.inputTokens()) + " in, " + number(usage.outputTokens()) + " out";
        return usage.cacheReadTokens() == 0 ? text : text + ", " + number(usage.cacheReadTokens()) + " cached";
    }

    /** The start of a text, on one line. */
    static String excerpt(String text, int length) {
        String line = Texts.head(text, 4 * length).strip().replaceAll("\\s+", " ");
        boolean isWhole = line.length() <= length && text.length() <= 4 * length;
        return isWhole ? line : Texts.head(line, length) + "…";
    }
}

package dev.tenon.provider.internal;

import dev.tenon.model.ModelException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import okhttp3.Headers;

/** Which faults are worth another attempt, and after how long: the rules of OpenAI's own SDK. */
final class Backoff {
    private static final double LONGEST_OBEYED_MILLIS = 120_000;

    private Backoff() {}

    /** Returns the wait before the next attempt, or nothing if there should be none. */
    static Optional<Duration> after(Fault fault, int retriesSoFar) {
        double asked = askedMillis(fault.headers);
        if (!mayPass(fault) || asked > LONGEST_OBEYED_MILLIS) {
            return Optional.empty();
        }
        double own = Math.min(500 * Math.pow(2, retriesSoFar), 8_000)
                * ThreadLocalRandom.current().nextDouble(0.75, 1);
        return Optional.of(Duration.ofMillis((long) Math.ceil(asked >= 0 ? asked : own)));
    }

    private static boolean mayPass(Fault fault) {
        return switch (fault.reason) {
            case UNREACHABLE, BROKEN, TIMEOUT -> !fault.midStream;
            case REPORTED ->
                fault.status >= 400 && fault.error.kind() != ModelException.Kind.QUOTA && statusMayPass(fault);
            default -> false;
        };
    }

    private static boolean statusMayPass(Fault fault) {
        String advice = fault.headers.get("x-should-retry");
        if ("true".equals(advice) || "false".equals(advice)) {
            return Boolean.parseBoolean(advice);
        }
        return fault.error.kind() != ModelException.Kind.OVERFLOW
                && (fault.status == 408 || fault.status == 409 || fault.status == 429 || fault.status >= 500);
    }

    /** Returns the wait that the server asks for, or a negative number. */
    private static double askedMillis(Headers headers) {
        String millis = headers.get("retry-after-ms");
        if (millis != null && isNumber(millis)) {
            return Double.parseDouble(millis);
        }
        String after = headers.get("retry-after");
        if (after == null) {
            return -1;
        }
        if (isNumber(after)) {
            return 1000 * Double.parseDouble(after);
        }
        try {
            Instant then = Instant.from(DateTimeFormatter.RFC_1123_DATE_TIME.parse(after));
            return (double) Duration.between(Instant.now(), then).toMillis();
        } catch (DateTimeParseException unreadable) {
            return -1;
        }
    }

    private static boolean isNumber(String text) {
        return text.matches("\\d+(\\.\\d+)?");
    }
}

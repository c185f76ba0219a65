package dev.tenon.provider.internal;

import dev.tenon.model.ModelException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import okhttp3.Headers;

/** Which faults are worth another attempt, and after how long. The vendors' SDKs differ on long waits only. */
public enum Backoff {
    /** Waits as long as the server asks, up to two minutes, and gives up if it asks for more. */
    OBEY_OR_GIVE_UP(120_000),
    /** Waits as long as the server asks, up to a minute, and takes no notice if it asks for more. */
    OBEY_OR_IGNORE(60_000);

    private final double longestObeyedMillis;

    Backoff(double longestObeyedMillis) {
        this.longestObeyedMillis = longestObeyedMillis;
    }

    /** Returns the wait before the next attempt, or nothing if there should be none. */
    Optional<Duration> after(Fault fault, int retriesSoFar) {
        double asked = askedMillis(fault);
        boolean tooLong = asked > longestObeyedMillis;
        if (!mayPass(fault) || (tooLong && this == OBEY_OR_GIVE_UP)) {
            return Optional.empty();
        }
        double own = Math.min(500 * Math.pow(2, retriesSoFar), 8_000)
                * ThreadLocalRandom.current().nextDouble(0.75, 1);
        return Optional.of(Duration.ofMillis((long) Math.ceil(asked >= 0 && !tooLong ? asked : own)));
    }

    private static boolean mayPass(Fault fault) {
        if (fault.midStream) {
            return false;
        }
        return switch (fault.reason) {
            case UNREACHABLE, BROKEN, TIMEOUT, STALLED, GAVE_UP -> true;
            case REPORTED -> errorMayPass(fault);
            default -> false;
        };
    }

    private static boolean errorMayPass(Fault fault) {
        ModelException.Kind kind = fault.error.kind();
        if (fault.status < 400) {
            // The error followed HTTP 200, so the status and the headers say nothing about it.
            return kind == ModelException.Kind.SERVER || kind == ModelException.Kind.RATE_LIMIT;
        }
        return switch (kind) {
            case QUOTA, OVERFLOW, MALFORMED_CALL -> false;
            default -> statusMayPass(fault);
        };
    }

    private static boolean statusMayPass(Fault fault) {
        String advice = fault.headers.get("x-should-retry");
        if ("true".equals(advice) || "false".equals(advice)) {
            return Boolean.parseBoolean(advice);
        }
        return fault.status == 408 || fault.status == 409 || fault.status == 429 || fault.status >= 500;
    }

    /** Returns the wait that the server asks for, or a negative number. */
    private static double askedMillis(Fault fault) {
        Headers headers = fault.headers;
        String millis = headers.get("retry-after-ms");
        if (millis != null && isNumber(millis)) {
            return Double.parseDouble(millis);
        }
        String after = headers.get("retry-after");
        if (after == null) {
            String seconds = fault.error.retryDelay().replaceFirst("s$", "");
            return isNumber(seconds) ? 1000 * Double.parseDouble(seconds) : -1;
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

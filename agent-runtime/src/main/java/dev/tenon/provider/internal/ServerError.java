package dev.tenon.provider.internal;

import dev.tenon.internal.json.Json;
import dev.tenon.model.ModelException.Kind;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * An error as a server reported it, not yet redacted. One reading serves all formats, because gateways pass on the
 * errors of whichever vendor stands behind them.
 *
 * @param status the HTTP status or, for an error that followed HTTP 200, the one that it names, if any
 * @param codes its type and code, and those in its details
 * @param param the field that it blames
 * @param retryDelay the wait that Google asks for in the details, such as {@code 58s}
 */
public record ServerError(int status, String message, String codes, String param, String retryDelay) {
    private static final List<String> OVERFLOW = List.of(
            "context_length_exceeded",
            "exceed_context_size_error",
            "maximum context length",
            "exceeds the available context size",
            "prompt is too long",
            "exceed context limit",
            "exceeds the maximum number of tokens allowed");
    private static final List<String> QUOTA = List.of(
            "insufficient_quota",
            "credit_balance_exhausted",
            "_spend_limit_",
            "billing_error",
            "credit balance is too low",
            "api usage limits");
    // Google says "quota" of a limit per minute too, and answers a wrong key with a 400. Only the details tell.
    private static final String DAILY_QUOTA = "PerDay";
    private static final String WRONG_KEY = "API_KEY_";

    public ServerError(int status, String message, String codes, String param) {
        this(status, message, codes, param, "");
    }

    /** Reads a body or an event. The status is zero where the response's own said that all was well. */
    public static ServerError of(int status, Json body) {
        Json outer = body.isArray() ? body.first() : body;
        Json error = outer.get("error").isObject() ? outer.get("error") : outer;
        Json message = error.get("message")
                .or(error.get("error"))
                .or(error.get("detail"))
                .or(error);
        String upstream = error.get("metadata").get("raw").text();
        return new ServerError(
                status != 0
                        ? status
                        : (int) error.get("status_code").or(error.get("code")).count(),
                upstream.isEmpty() ? message.text() : message.text() + ": " + upstream,
                error.get("type").text() + " " + error.get("code").text() + " "
                        + error.get("details").get("error_code").text() + detailCodes(error),
                error.get("param").text(),
                retryDelay(error.get("details")));
    }

    private static String retryDelay(Json details) {
        Json delay = Json.ABSENT;
        for (Json detail : details.values()) {
            delay = delay.or(detail.get("retryDelay"));
        }
        return delay.text();
    }

    private static String detailCodes(Json error) {
        StringBuilder codes = new StringBuilder();
        for (Json detail : error.get("details").values()) {
            codes.append(' ').append(detail.get("reason").text());
            for (Json violation : detail.get("violations").values()) {
                codes.append(' ').append(violation.get("quotaId").text());
            }
        }
        return codes.toString();
    }

    /** Returns whether the error names this field of the request. */
    public boolean blames(String field) {
        return param.equals(field)
                || Pattern.compile("(?i)\\b" + field + "\\b").matcher(message).find();
    }

    Kind kind() {
        if (status == 402 || mentions(QUOTA) || codes.contains(DAILY_QUOTA)) {
            return Kind.QUOTA;
        }
        if (status == 401
                || status == 403
                || codes.contains(WRONG_KEY)
                || (status == 0 && codes.contains("authentication_error"))) {
            return Kind.AUTHENTICATION;
        }
        if (status == 429 || (status == 0 && codes.contains("rate_limit"))) {
            return Kind.RATE_LIMIT;
        }
        if (codes.contains("tool_use_failed")) {
            return Kind.MALFORMED_CALL;
        }
        if (mentions(OVERFLOW)) {
            return Kind.OVERFLOW;
        }
        boolean refused = status == 0 ? codes.contains("invalid_request") : status / 100 == 4;
        return refused && status != 408 && status != 409 ? Kind.BAD_REQUEST : Kind.SERVER;
    }

    private boolean mentions(List<String> signs) {
        String all = (codes + " " + message).toLowerCase(Locale.ROOT);
        return signs.stream().anyMatch(all::contains);
    }
}

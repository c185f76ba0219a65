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
            "exceeds the maximum number of tokens allowed",
            "prompt is longer than the context length",
            "reduce the length of the messages",
            "maximum prompt length",
            "input is too long",
            "exceeds the context window",
            "exceeds the maximum allowed input length",
            "context length is only",
            "request_too_large");

    // Too many bytes or media, which some servers refuse with a 400.
    private static final List<String> TOO_LARGE = List.of(
            "payload size exceeds",
            "request entity too large",
            "max bytes to request body",
            "too many images",
            "too much media",
            "many-image requests",
            "image exceeds");

    private static final List<String> ANSWER_SCHEMA = List.of(
            "response_format",
            "text.format",
            "output_config.format",
            "output_format",
            "output format",
            "json_schema",
            "responsejsonschema",
            "response mime type",
            "json mode");
    private static final List<String> QUOTA = List.of(
            "insufficient_quota",
            "credit_balance_exhausted",
            "_spend_limit_",
            "billing_error",
            "credit balance is too low",
            "api usage limits",
            "billing_not_active",
            "billing_hard_limit_reached",
            "prepayment credits are depleted");
    private static final List<String> MALFORMED_CALL = List.of("tool_use_failed", "error parsing tool call");
    private static final List<String> POLICY_CODES =
            List.of("bio_policy", "cyber_policy", "policy_violation", "content_filter", "data_residency_mismatch");
    // After HTTP 200, only such a code says that the request is at fault.
    private static final List<String> BAD_REQUEST_CODES = List.of("invalid_request", "not_found_error", "image");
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

    boolean blamesAnswerSchema() {
        return mentions(ANSWER_SCHEMA) || ANSWER_SCHEMA.stream().anyMatch(param::startsWith);
    }

    boolean isAboutTooManyTools() {
        String said = (param + " " + message).toLowerCase(Locale.ROOT);
        boolean isAboutTools = Pattern.compile(
                        "\\b(tools|functions|function.declarations)\\b(?!\\[\\d+]\\.(?!function_decl))")
                .matcher(said)
                .find();
        return isAboutTools
                && Pattern.compile(
                                "too many|array too long|at most \\d|more than \\d|max(imum)? (number|length|of|tools)|limit of \\d")
                        .matcher(said)
                        .find();
    }

    boolean isPolicyBlock() {
        return hasCode(POLICY_CODES);
    }

    Kind kind() {
        // The message quotes what the model wrote, which may hold any of the other signs.
        if (mentions(MALFORMED_CALL)) {
            return Kind.MALFORMED_CALL;
        }
        if (status == 402 || mentions(QUOTA) || codes.contains(DAILY_QUOTA)) {
            return Kind.QUOTA;
        }
        if (status == 401
                || status == 403
                || codes.contains(WRONG_KEY)
                || (status == 0 && hasCode(List.of("authentication_error", "permission_error")))) {
            return Kind.AUTHENTICATION;
        }
        // One request that is over the limit of tokens for a minute is cured by a smaller one, never by waiting.
        if (status == 413 || mentions(List.of("request too large"))) {
            return Kind.OVERFLOW;
        }
        if (status == 429 || (status == 0 && codes.contains("rate_limit"))) {
            return Kind.RATE_LIMIT;
        }
        boolean tooManyTokens = mentions(List.of("only supports up to")) && mentions(List.of("token"));
        if (mentions(OVERFLOW) || mentions(TOO_LARGE) || tooManyTokens) {
            return Kind.OVERFLOW;
        }
        if (isPolicyBlock()) {
            return Kind.BAD_REQUEST;
        }
        boolean refused = status == 0 ? hasCode(BAD_REQUEST_CODES) : status / 100 == 4;
        return refused && status != 408 && status != 409 ? Kind.BAD_REQUEST : Kind.SERVER;
    }

    private boolean hasCode(List<String> signs) {
        return signs.stream().anyMatch(codes::contains);
    }

    private boolean mentions(List<String> signs) {
        String all = (codes + " " + message).toLowerCase(Locale.ROOT);
        return signs.stream().anyMatch(all::contains);
    }
}

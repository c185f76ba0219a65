package dev.tenon.bridge.internal;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.model.FinishReason;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelException.Kind;
import dev.tenon.model.ModelReply;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sorts a host's exceptions into our kinds. Each vendor's client has classes of its own, so they are known by name. */
final class Failures {
    private static final int DEEPEST_CAUSE = 8;
    private static final Pattern LEADING_STATUS = Pattern.compile("^(?:HTTP )?([45]\\d\\d)\\b");
    private static final List<String> OVERFLOW = List.of(
            "context_length_exceeded",
            "maximum context length",
            "context size",
            "context limit",
            "context window",
            "prompt is too long",
            "input is too long",
            "too many input tokens",
            "maximum number of tokens allowed",
            "longer than the context length",
            "reduce the length of the messages",
            "maximum prompt length",
            "maximum allowed input length",
            "request_too_large");
    private static final List<String> QUOTA = List.of(
            "insufficient_quota",
            "credit balance",
            "credit_balance",
            "billing_",
            "_spend_limit_",
            "api usage limits",
            "perday",
            "servicequotaexceeded");
    private static final List<String> WRONG_KEY =
            List.of("authenticationexception", "api key not valid", "api_key_invalid", "unable to load credentials");

    private final List<Throwable> chain = new ArrayList<>();
    private final String said;
    private final int status;

    private Failures(Throwable thrown) {
        StringBuilder all = new StringBuilder();
        int found = 0;
        for (Throwable each = thrown; each != null && chain.size() < DEEPEST_CAUSE; each = each.getCause()) {
            chain.add(each);
            all.append(each).append(' ').append(Getters.get(each, "code")).append('\n');
            found = found == 0 ? statusOf(each) : found;
        }
        said = all.toString().toLowerCase(Locale.ROOT);
        status = found;
    }

    /** Returns the reply for a refusal, which LangChain4j reports by throwing. Anything else is thrown as one of ours. */
    static ModelReply refusalOrThrow(String model, Throwable thrown) {
        Failures failure = new Failures(thrown);
        if (thrown.getClass().getSimpleName().equals("ContentFilteredException") && failure.status == 0) {
            return ModelReply.of(requireNonNullElse(thrown.getMessage(), "")).withFinishReason(FinishReason.REFUSED);
        }
        throw failure.exception(model, thrown);
    }

    private ModelException exception(String model, Throwable thrown) {
        Kind kind = kind();
        // A refusal of a key is the likeliest text to quote it.
        String words = kind == Kind.AUTHENTICATION ? "" : Redaction.of(requireNonNullElse(thrown.getMessage(), ""));
        String message = model + " failed with " + thrown.getClass().getSimpleName()
                + (status == 0 ? "" : " (HTTP " + status + ")") + ". " + advice(kind)
                + (words.isEmpty() ? "" : " Its client said: " + words);
        return new ModelException(kind, message, status, words, withoutMessages());
    }

    private Kind kind() {
        // This message quotes what the model wrote, which may hold any of the other signs.
        if (mentions(List.of("tool_use_failed", "error parsing tool call"))) {
            return Kind.MALFORMED_CALL;
        }
        if (status == 402 || mentions(QUOTA)) {
            return Kind.QUOTA;
        }
        if (status == 401 || status == 403 || mentions(WRONG_KEY)) {
            return Kind.AUTHENTICATION;
        }
        if (status == 413 || said.contains("request too large")) {
            return Kind.OVERFLOW;
        }
        if (status == 429 || mentions(List.of("ratelimitexception", "throttlingexception"))) {
            return Kind.RATE_LIMIT;
        }
        if (mentions(OVERFLOW)) {
            return Kind.OVERFLOW;
        }
        if (status != 0) {
            // Bedrock answers 424 when the model itself failed.
            boolean passing = status >= 500 || status == 408 || status == 409 || status == 424;
            return passing ? Kind.SERVER : Kind.BAD_REQUEST;
        }
        if (chain.stream().anyMatch(Failures::isNetwork)) {
            return Kind.NETWORK;
        }
        boolean refused = mentions(List.of("unsupportedfeature", "invalidrequest", "modelnotfound", "nontransientai"));
        return refused ? Kind.BAD_REQUEST : Kind.SERVER;
    }

    private static boolean isNetwork(Throwable thrown) {
        String name = thrown.getClass().getName();
        boolean unreadable = name.contains(".jackson.");
        return (thrown instanceof IOException && !unreadable)
                || name.contains("Timeout")
                || name.contains("Unresolved");
    }

    private boolean mentions(List<String> signs) {
        return signs.stream().anyMatch(said::contains);
    }

    private static int statusOf(Throwable thrown) {
        for (String getter : List.of("statusCode", "getStatusCode.value", "code")) {
            if (Getters.get(thrown, getter) instanceof Integer status && status >= 400 && status < 600) {
                return status;
            }
        }
        Matcher leading = LEADING_STATUS.matcher(requireNonNullElse(thrown.getMessage(), ""));
        return leading.find() ? Integer.parseInt(leading.group(1)) : 0;
    }

    private static String advice(Kind kind) {
        return switch (kind) {
            case AUTHENTICATION -> "Check the credentials that the chat model was built with, and what they may do.";
            case QUOTA -> "Check the account's credit and quota.";
            case RATE_LIMIT -> "Wait, or give the chat model more retries.";
            case OVERFLOW -> "The request is too large. Set the agent's context window, or send less.";
            case MALFORMED_CALL -> "The model wrote a call that the server refused. Ask again.";
            case BAD_REQUEST -> "Check the chat model's name and settings.";
            case NETWORK -> "Check the chat model's address and timeout, and the network.";
            default -> "Try again later.";
        };
    }

    /** Returns the causes with their classes and stacks only. */
    private @Nullable Throwable withoutMessages() {
        Throwable cause = null;
        for (int i = chain.size() - 1; i >= 0; i--) {
            cause = new Exception(chain.get(i).getClass().getName(), cause);
            cause.setStackTrace(chain.get(i).getStackTrace());
        }
        return cause;
    }
}

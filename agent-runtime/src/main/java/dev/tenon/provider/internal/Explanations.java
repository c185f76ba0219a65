package dev.tenon.provider.internal;

import dev.tenon.internal.Texts;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelException.Kind;
import java.net.UnknownHostException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Words each fault as one sentence that says what happened and what to do, with no key in it. */
final class Explanations {
    private static final int QUOTED = 400;
    private static final int KEPT = 8_000;

    private final Endpoint endpoint;
    private final Secrets secrets;
    private final HttpUrl url;
    private final String server;
    private final Timeouts timeouts;

    Explanations(Endpoint endpoint, HttpUrl url, Timeouts timeouts, Headers sent) {
        this.endpoint = endpoint;
        this.secrets = endpoint.secrets(sent);
        this.url = url;
        this.server = secrets.redact(withoutSecrets(url));
        this.timeouts = timeouts;
    }

    private static String withoutSecrets(HttpUrl url) {
        return url.newBuilder()
                .username("")
                .password("")
                .query(null)
                .fragment(null)
                .toString();
    }

    ModelException of(Fault fault) {
        String said = fault.reason == Fault.Reason.REPORTED ? secrets.redact(fault.error.message()) : "";
        return new ModelException(
                kind(fault),
                sentence(fault) + ".",
                fault.status,
                Texts.clip(said, KEPT),
                secrets.redact(fault.getCause()));
    }

    private static Kind kind(Fault fault) {
        return switch (fault.reason) {
            case REPORTED -> fault.error.kind();
            case REDIRECT, NOT_A_REPLY, TOO_LARGE, GAVE_UP, UNKNOWN_ENDING -> Kind.SERVER;
            case UNREACHABLE, BROKEN, TIMEOUT, STALLED, TIME_LIMIT -> Kind.NETWORK;
            case CANCELLED, INTERRUPTED -> Kind.CANCELLED;
        };
    }

    private String sentence(Fault fault) {
        return switch (fault.reason) {
            case REPORTED -> server + reported(fault);
            case REDIRECT ->
                server + " redirects to " + target(fault) + ", and no redirect is followed; if you trust "
                        + "that address, put it in " + endpoint.urlSetting();
            case NOT_A_REPLY -> server + " sent something that is not a model's reply" + quote(fault) + "; " + urlFix();
            case TOO_LARGE -> server + " sent more than 32 MiB; set maxOutputTokens, or " + urlFix();
            case GAVE_UP -> server + " gave up before the reply was whole" + quote(fault) + "; try again later";
            case UNKNOWN_ENDING ->
                server + " ended its reply in a way that does not show it to be whole" + quote(fault)
                        + ", so none of it is used; look that reason up in the server's manual";
            case STALLED ->
                server + " sent nothing for " + timeouts.idle().toMillis()
                        + " ms; try again, or raise the model's idleTimeout";
            case UNREACHABLE ->
                "Could not connect to " + server + quote(fault) + "; " + connectionFix(fault.getCause());
            case BROKEN ->
                "The connection to " + server + " ended before the reply was complete" + quote(fault) + "; try again";
            case TIMEOUT ->
                server + " gave no whole reply within " + timeouts.whole().toMillis()
                        + " ms; try again, or raise the model's timeout";
            case TIME_LIMIT ->
                "The request's time limit ran out before " + server + " gave a whole reply; allow more time";
            case CANCELLED -> "The request to " + server + " was cancelled";
            case INTERRUPTED -> "The request to " + server + " was abandoned, because its thread was interrupted";
        };
    }

    private String reported(Fault fault) {
        String said = (fault.status >= 400 ? " with HTTP " + fault.status : "") + quote(fault) + "; ";
        return switch (fault.error.kind()) {
            case AUTHENTICATION ->
                (endpoint.hasCredentials() ? " refused the API key" : " refused a request that had no API key")
                        + said
                        + endpoint.keyFix();
            case QUOTA -> " says that the account's quota is spent" + said + "add credit, or raise the account's limit";
            case RATE_LIMIT -> " is limiting requests" + said + "try again later, or raise maxRetries";
            case OVERFLOW ->
                " found the request too long for the model" + said
                        + "shorten the conversation, or use a model with a larger context window";
            case MALFORMED_CALL -> " refused a call that the model wrote" + said + "ask the model again";
            case BAD_REQUEST -> " refused the request" + said + requestFix(fault);
            default -> " failed" + said + "try again later";
        };
    }

    private String requestFix(Fault fault) {
        String said = fault.error.message();
        if (url.encodedPath().endsWith("/chat/completions") && said.contains("/responses")) {
            return "build this model with OpenAi.responses(name) in place of OpenAi.chat(name)";
        }
        if (fault.error.isAboutTooManyTools()) {
            return "give the agent its everyday tools with tools(...), and the rest with searchable(...)";
        }
        if (fault.error.isPolicyBlock()) {
            return "check the request against the provider's usage policy";
        }
        if (fault.status == 407) {
            return "give httpClient(...) a client whose proxyAuthenticator answers the proxy";
        }
        if (fault.status == 404 || fault.status == 405) {
            return "check the model's name, and " + urlFix();
        }
        return "check the model's settings and tools against that";
    }

    private String urlFix() {
        return "check that " + endpoint.urlSetting() + " is the root of the API (" + endpoint.urlHint() + ")";
    }

    private String connectionFix(@Nullable Throwable cause) {
        if (cause instanceof UnknownHostException) {
            return "check the network, and the host's name in " + endpoint.urlSetting();
        }
        if (cause instanceof SSLException) {
            return "check that the server speaks HTTPS with a certificate that this JVM trusts";
        }
        return "check that the server is running and that " + endpoint.urlSetting() + " is right";
    }

    private String target(Fault fault) {
        String location = fault.headers.get("Location");
        HttpUrl target = location == null ? null : url.resolve(secrets.redact(location));
        return target == null ? "another address" : Texts.oneLine(withoutSecrets(target), QUOTED);
    }

    private String quote(Fault fault) {
        // Redact first: clipping could leave the start of a key behind.
        String said = secrets.redact(fault.error.message()).strip();
        if (said.startsWith("<")) {
            Matcher title = Pattern.compile("(?i)<title>([^<]{1,100})</title>").matcher(said);
            return " (an HTML page"
                    + (title.find() ? " titled \"" + Texts.oneLine(title.group(1), QUOTED) + "\")" : ")");
        }
        return said.isEmpty() ? "" : " (" + Texts.oneLine(said, QUOTED).replaceFirst("(?<!\\.)\\.$", "") + ")";
    }
}

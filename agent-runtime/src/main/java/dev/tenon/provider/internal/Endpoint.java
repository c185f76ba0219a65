package dev.tenon.provider.internal;

import dev.tenon.model.ModelException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** The server and the key, from the builder or else from the environment. */
public final class Endpoint {
    private final Service service;
    private final HttpUrl baseUrl;
    private final boolean urlInCode;
    private final boolean urlIsDefault;
    private final boolean keyInCode;
    private final String keyVariable;
    private final @Nullable Supplier<String> keySupplier;
    // With a supplier this is the latest key, kept only to take it out of messages.
    private volatile String key;
    private final Map<String, String> headers;

    public Endpoint(
            Service service,
            @Nullable String baseUrl,
            @Nullable String apiKey,
            @Nullable Supplier<String> keySupplier,
            Map<String, String> headers) {
        String url = baseUrl != null ? baseUrl.strip() : variable(service.urlVariable());
        this.service = service;
        this.urlInCode = baseUrl != null;
        this.urlIsDefault = !urlInCode && url.isEmpty();
        this.keyInCode = apiKey != null;
        this.keySupplier = keySupplier;
        this.headers = new LinkedHashMap<>(headers);
        // Advice must name the variable in use: setting one that it hides would change nothing.
        this.keyVariable = service.keyVariables().stream()
                .filter(name -> !variable(name).isEmpty())
                .findFirst()
                .orElse(String.join(" or ", service.keyVariables()));
        if (keySupplier != null) {
            this.key = "";
        } else if (apiKey != null) {
            this.key = apiKey.strip();
        } else {
            // The variable holds the vendor's key, and code may name anybody's server.
            this.key = urlInCode ? "" : variable(keyVariable);
        }
        HttpUrl parsed = HttpUrl.parse(urlIsDefault ? service.defaultUrl() : url);
        if (parsed == null) {
            // The value is not quoted: it may be a key in the wrong place.
            throw new IllegalArgumentException((urlInCode ? "baseUrl" : service.urlVariable())
                    + " is not an http:// or https:// URL; give one like " + service.defaultUrl() + ".");
        }
        this.baseUrl = parsed;
    }

    private static String variable(String name) {
        String value = System.getenv(name);
        return value == null ? "" : value.strip();
    }

    /** Returns whether HTTP can carry the text in a header. OkHttp's own check would quote it. */
    public static boolean fitsHeader(String value) {
        for (int i = 0; i < value.length(); i++) {
            if (value.charAt(i) < ' ' || value.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }

    public HttpUrl baseUrl() {
        return baseUrl;
    }

    /** Returns the headers of a request, or fails it if the key is missing or cannot be sent. */
    Headers headers(Format format) {
        String current = keySupplier == null ? key : suppliedKey(keySupplier);
        if (urlIsDefault && !hasCredentials()) {
            throw new ModelException(
                    ModelException.Kind.AUTHENTICATION,
                    "There is no API key for " + baseUrl.host() + "; " + keyFix()
                            + ", or name a server that needs none in " + service.urlVariable() + ".");
        }
        if (!fitsHeader(current)) {
            throw new ModelException(
                    ModelException.Kind.AUTHENTICATION,
                    "The API key holds a line break or a character outside ASCII; " + keyFix() + ".");
        }
        Headers.Builder all = new Headers.Builder().set("User-Agent", "tenon");
        format.headers(current, keySupplier != null).forEach(all::set);
        headers.forEach(all::set);
        return all.build();
    }

    private String suppliedKey(Supplier<String> supplier) {
        String supplied;
        try {
            supplied = Objects.toString(supplier.get(), "").strip();
        } catch (RuntimeException e) {
            throw new ModelException(
                    ModelException.Kind.AUTHENTICATION,
                    "The supplier given to apiKey(...) threw " + e.getClass().getName() + "; see the cause.",
                    0,
                    "",
                    secrets(Headers.of()).redact(e));
        }
        if (supplied.isEmpty()) {
            throw new ModelException(
                    ModelException.Kind.AUTHENTICATION,
                    "There is no API key for " + baseUrl.host() + "; " + keyFix() + ".");
        }
        key = supplied;
        return supplied;
    }

    boolean hasCredentials() {
        return !key.isEmpty() || headers.keySet().stream().anyMatch(Secrets::isSecretName);
    }

    Secrets secrets(Headers sent) {
        return new Secrets(key, sent, baseUrl);
    }

    String keyFix() {
        if (keySupplier != null) {
            return "have the supplier given to apiKey(...) return a valid key that has not expired";
        }
        if (urlInCode) {
            return "pass a valid key to apiKey(...), since " + keyVariable + " is never sent to a baseUrl set in code";
        }
        return keyInCode
                ? "pass a valid key to apiKey(...), or leave that out and set " + keyVariable
                : "set " + keyVariable + " to a valid key";
    }

    /** Returns what the user calls the base URL. */
    String urlHint() {
        return service.defaultUrl().endsWith("/v1") ? "often it ends in /v1" : "without a version such as /v1";
    }

    String urlSetting() {
        return urlInCode ? "baseUrl" : service.urlVariable();
    }
}

package dev.tenon.provider.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Takes keys out of what a server or a library says, before it gets into an exception. */
final class Secrets {
    private static final Pattern SECRET_NAME =
            Pattern.compile("auth|key|token|secret|password|cookie|sig", Pattern.CASE_INSENSITIVE);
    private static final int SHORTEST_REAL_KEY = 8;
    private static final int DEEPEST_CAUSE = 8;

    private final List<String> secrets = new ArrayList<>();

    Secrets(String key, Headers headers, HttpUrl url) {
        add(key);
        add(url.password());
        for (int i = 0; i < headers.size(); i++) {
            if (isSecretName(headers.name(i))) {
                String value = headers.value(i);
                add(value);
                add(value.substring(value.lastIndexOf(' ') + 1));
            }
        }
        for (int i = 0; i < url.querySize(); i++) {
            if (isSecretName(url.queryParameterName(i))) {
                add(Objects.toString(url.queryParameterValue(i), ""));
            }
        }
        secrets.sort(Comparator.comparingInt(String::length).reversed());
    }

    static boolean isSecretName(String name) {
        return SECRET_NAME.matcher(name).find();
    }

    private void add(String secret) {
        if (!secret.isEmpty()) {
            secrets.add(secret);
            secrets.add(java.net.URLEncoder.encode(secret, UTF_8));
            secrets.add(secret.replace("/", "\\/"));
        }
    }

    String redact(String text) {
        String clean = text;
        for (String secret : secrets) {
            // A placeholder such as "x" is also a part of many innocent words.
            clean = secret.length() >= SHORTEST_REAL_KEY
                    ? clean.replace(secret, "[redacted]")
                    : clean.replaceAll("(?<!\\w)" + Pattern.quote(secret) + "(?!\\w)", "[redacted]");
        }
        return clean;
    }

    /** Returns the exception itself if it shows no key, and else a stand-in with the same stack. */
    @Nullable
    Throwable redact(@Nullable Throwable thrown) {
        if (thrown == null || !showsKey(thrown, 0)) {
            return thrown;
        }
        IOException standIn = new IOException(redact(thrown.toString()));
        standIn.setStackTrace(thrown.getStackTrace());
        return standIn;
    }

    private boolean showsKey(Throwable thrown, int depth) {
        if (depth > DEEPEST_CAUSE || !redact(thrown.toString()).equals(thrown.toString())) {
            return true;
        }
        Throwable cause = thrown.getCause();
        return (cause != null && showsKey(cause, depth + 1))
                || Arrays.stream(thrown.getSuppressed()).anyMatch(other -> showsKey(other, depth + 1));
    }
}

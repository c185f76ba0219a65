package dev.tenon.mcp.client;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The values given to a server, which it may repeat in an error or a log line. */
final class HiddenValues {
    /** A shorter value, such as "true", would be found in ordinary words. */
    private static final int MIN_LENGTH = 6;

    private static final int MAX_QUOTE = 400;

    private final List<Map.Entry<String, String>> longestFirst = new ArrayList<>();

    /** Takes pairs of a name and its value. */
    HiddenValues(Collection<Map.Entry<String, String>> named) {
        for (Map.Entry<String, String> secret : named) {
            String value = secret.getValue().strip();
            add(secret.getKey(), value);
            // The token of "Bearer token".
            add(secret.getKey(), value.substring(value.lastIndexOf(' ') + 1));
        }
        longestFirst.sort(Comparator.comparingInt(secret -> -secret.getValue().length()));
    }

    private void add(String name, String value) {
        if (value.length() >= MIN_LENGTH) {
            longestFirst.add(Map.entry(name, value));
        }
    }

    /** Puts each value's name in its place. */
    String hide(String text) {
        String hidden = text;
        for (Map.Entry<String, String> secret : longestFirst) {
            hidden = hidden.replace(secret.getValue(), "[" + secret.getKey() + "]");
        }
        return hidden;
    }

    /** Makes a server's text one line that is fit for a log. */
    String line(String text) {
        return hide(text).replaceAll("\\p{Cc}", " ").strip();
    }

    /** Like {@link #line}, and short. */
    String quote(String text) {
        String line = line(text);
        return line.length() <= MAX_QUOTE ? line : line.substring(0, MAX_QUOTE) + "...";
    }
}

package dev.tenon.tool.internal;

import java.util.function.UnaryOperator;

/**
 * Characters that written JSON never holds. They stand on both sides of something in a result until it is whole, since
 * values can be taken back or put in another order before that.
 */
final class Markers {
    /** Around a medium's number. */
    static final char MEDIUM = '\u0002';

    /** Around an untrusted value. */
    static final char UNTRUSTED = '\u0003';

    private Markers() {}

    static String replaced(String json, char marker, UnaryOperator<String> replacement) {
        String[] pieces = json.split(String.valueOf(marker), -1);
        StringBuilder out = new StringBuilder(pieces[0]);
        for (int i = 1; i < pieces.length; i += 2) {
            out.append(replacement.apply(pieces[i])).append(pieces[i + 1]);
        }
        return out.toString();
    }
}

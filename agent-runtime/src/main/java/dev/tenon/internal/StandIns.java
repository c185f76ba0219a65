package dev.tenon.internal;

import java.util.List;

/** Sees that a text names each medium that goes with it, so that whoever takes only the text loses nothing silently. */
public final class StandIns {
    private StandIns() {}

    /** Each medium's {@code toString()} is its stand-in. Those that the text has already are not added. */
    public static String added(String text, List<?> media) {
        if (media.isEmpty()) {
            return text;
        }
        StringBuilder all = new StringBuilder(text);
        int from = 0;
        for (Object medium : media) {
            String standIn = medium.toString();
            int at = text.indexOf(standIn, from);
            if (at < 0) {
                all.append(all.isEmpty() ? "" : "\n").append(standIn);
            } else {
                from = at + standIn.length();
            }
        }
        return all.toString();
    }
}

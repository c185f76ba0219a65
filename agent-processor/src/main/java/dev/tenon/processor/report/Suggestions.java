package dev.tenon.processor.report;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Locale;
import java.util.stream.IntStream;

/** Finds what a programmer probably meant. */
public final class Suggestions {
    private Suggestions() {}

    /** Returns a sentence that offers the nearest name, or that lists the names if none is near. */
    public static String forName(String wrong, Collection<String> names) {
        String nearest = null;
        int least = Math.max(2, wrong.length() / 2) + 1;
        for (String name : names) {
            int distance = edits(name.toLowerCase(Locale.ROOT), wrong.toLowerCase(Locale.ROOT));
            if (distance < least) {
                nearest = name;
                least = distance;
            }
        }
        if (nearest != null) {
            return "Did you mean " + nearest + "?";
        }
        return names.isEmpty()
                ? "Remove it."
                : "Choose from: " + names.stream().limit(20).collect(joining(", ")) + ".";
    }

    private static int edits(String from, String to) {
        int[] previous = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int[] current = new int[to.length() + 1];
            current[0] = i + 1;
            for (int j = 0; j < to.length(); j++) {
                int replaced = previous[j] + (from.charAt(i) == to.charAt(j) ? 0 : 1);
                current[j + 1] = Math.min(replaced, Math.min(previous[j + 1], current[j]) + 1);
            }
            previous = current;
        }
        return previous[to.length()];
    }
}

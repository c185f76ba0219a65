package dev.tenon.tool.internal;

import dev.tenon.internal.Texts;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** Matches the names that a model writes against those that exist. */
public final class Names {
    private static final int LISTED = 40;

    private Names() {}

    /** Whether two names are equal but for ASCII case and a '_', '-' or space between two letters or digits. */
    public static boolean alike(String a, String b) {
        int i = 0;
        int j = 0;
        while (i < a.length() && j < b.length()) {
            i += isSeparator(a, i) ? 1 : 0;
            j += isSeparator(b, j) ? 1 : 0;
            if (lower(a.charAt(i++)) != lower(b.charAt(j++))) {
                return false;
            }
        }
        return i == a.length() && j == b.length();
    }

    /** Returns the index of the only name that is like the given one, or -1. */
    public static int onlyAlike(List<String> names, String name) {
        int found = -1;
        for (int i = 0; i < names.size(); i++) {
            if (alike(names.get(i), name)) {
                if (found >= 0) {
                    return -1;
                }
                found = i;
            }
        }
        return found;
    }

    /** Returns up to three names that are close enough to be what was meant, the closest first. */
    public static List<String> nearest(List<String> names, String name) {
        String wanted = letters(Texts.head(name, 100));
        Map<String, Integer> distances = new LinkedHashMap<>();
        for (String candidate : names) {
            String letters = letters(candidate);
            int distance = distance(letters, wanted);
            boolean overlaps = Math.min(letters.length(), wanted.length()) >= 4
                    && (letters.contains(wanted) || wanted.contains(letters));
            if (overlaps || distance <= Math.max(letters.length(), wanted.length()) / 2) {
                distances.put(candidate, distance);
            }
        }
        return distances.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .limit(3)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Lists names for a message, quoting any that could be misread. */
    public static String list(List<String> names) {
        StringJoiner out = new StringJoiner(", ");
        for (String name : names.subList(0, Math.min(LISTED, names.size()))) {
            out.add(isPlain(name) ? name : Texts.quote(name));
        }
        return names.size() > LISTED ? out + " and " + (names.size() - LISTED) + " more" : out.toString();
    }

    static boolean isPlain(String name) {
        boolean plain = !name.isEmpty() && name.length() <= 80;
        for (int i = 0; plain && i < name.length(); i++) {
            plain = Character.isLetterOrDigit(name.charAt(i)) || name.charAt(i) == '_' || name.charAt(i) == '-';
        }
        return plain;
    }

    private static boolean isSeparator(String name, int i) {
        char c = name.charAt(i);
        return (c == '_' || c == '-' || c == ' ')
                && i > 0
                && i + 1 < name.length()
                && Character.isLetterOrDigit(name.charAt(i - 1))
                && Character.isLetterOrDigit(name.charAt(i + 1));
    }

    private static char lower(char c) {
        return c >= 'A' && c <= 'Z' ? (char) (c - 'A' + 'a') : c;
    }

    private static String letters(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "");
    }

    private static int distance(String a, String b) {
        int[] row = new int[b.length() + 1];
        Arrays.setAll(row, j -> j);
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replace = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}

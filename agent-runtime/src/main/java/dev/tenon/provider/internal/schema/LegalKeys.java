package dev.tenon.provider.internal.schema;

import dev.tenon.internal.Texts;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Finds stand-ins for the property keys that Anthropic refuses. */
final class LegalKeys {
    private static final int LONGEST = 64;
    private static final int LONGEST_STEM = LONGEST - "_ffffffff".length();
    private static final Pattern LEGAL = Pattern.compile("[a-zA-Z0-9_.-]{1," + LONGEST + "}");

    private LegalKeys() {}

    /** Returns a stand-in for each refused key. It is unlike all other keys, and does not depend on their order. */
    static Map<String, String> standIns(Set<String> keys) {
        Set<String> refused = new TreeSet<>(keys);
        refused.removeIf(LEGAL.asMatchPredicate());
        Set<String> taken = new HashSet<>(keys);
        Map<String, String> standIns = new HashMap<>();
        for (String key : refused) {
            String plain = plain(key);
            String standIn = plain;
            for (int suffix = key.hashCode(); !LEGAL.matcher(standIn).matches() || !taken.add(standIn); suffix++) {
                String stem = plain.isEmpty() ? "key" : Texts.head(plain, LONGEST_STEM);
                standIn = stem + "_" + Integer.toHexString(suffix);
            }
            standIns.put(key, standIn);
        }
        return standIns;
    }

    /** As much of the key as ASCII can say, which may be nothing. */
    private static String plain(String key) {
        return Normalizer.normalize(key, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .replace("ß", "ss")
                .replaceAll("[^a-zA-Z0-9_.-]+", " ")
                .strip()
                .replace(' ', '_');
    }
}

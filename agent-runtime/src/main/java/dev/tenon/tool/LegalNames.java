package dev.tenon.tool;

import dev.tenon.internal.Texts;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Renames tools from elsewhere. The new names do not depend on the order of the old, since stored runs hold them. */
final class LegalNames {
    private static final int MAX_STEM_LENGTH = ToolSpec.MAX_NAME_LENGTH - "_ffffffff".length();

    private LegalNames() {}

    static Map<String, String> of(Collection<String> names) {
        Map<String, Set<String>> claims = new TreeMap<>();
        for (String name : names) {
            claims.computeIfAbsent(legal(name), free -> new TreeSet<>()).add(name);
        }
        Set<String> taken = new HashSet<>(claims.keySet());
        Map<String, String> renamed = new HashMap<>();
        claims.forEach((legal, originals) -> {
            for (String original : originals) {
                boolean isFree = originals.size() == 1 || original.equals(legal);
                renamed.put(original, isFree ? legal : suffixed(legal, original.hashCode(), taken));
            }
        });
        return Map.copyOf(renamed);
    }

    private static String legal(String name) {
        String plain = name.replaceAll("[^a-zA-Z0-9_-]", "_").replaceFirst("^(?![a-zA-Z_])", "_");
        return Texts.head(plain, ToolSpec.MAX_NAME_LENGTH);
    }

    private static String suffixed(String legal, int hash, Set<String> taken) {
        String stem = Texts.head(legal, MAX_STEM_LENGTH) + "_";
        int suffix = hash;
        while (!taken.add(stem + Integer.toHexString(suffix))) {
            suffix++;
        }
        return stem + Integer.toHexString(suffix);
    }
}

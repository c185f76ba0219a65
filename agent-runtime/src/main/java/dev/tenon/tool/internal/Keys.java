package dev.tenon.tool.internal;

import org.jspecify.annotations.Nullable;

/** Gives the same string for a key that comes again, in a list of objects or in the next call, and so saves making one. */
final class Keys {
    private static final int LONGEST = 40;

    // Strings are immutable, so a race for a slot costs only a miss.
    private static final @Nullable String[] RECENT = new String[1024];

    private Keys() {}

    static String of(String text, int start, int end) {
        int length = end - start;
        if (length == 0 || length > LONGEST) {
            return text.substring(start, end);
        }
        int hash = ((length * 31 + text.charAt(start)) * 31 + text.charAt(start + length / 2)) * 31 + text.charAt(end - 1);
        int slot = hash & (RECENT.length - 1);
        String key = RECENT[slot];
        if (key == null || key.length() != length || !text.startsWith(key, start)) {
            key = text.substring(start, end);
            RECENT[slot] = key;
        }
        return key;
    }
}

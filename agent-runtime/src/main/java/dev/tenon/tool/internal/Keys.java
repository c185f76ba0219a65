package dev.tenon.tool.internal;

import org.jspecify.annotations.Nullable;

/** Remembers short keys, so that one that comes again, in a list of objects or in the next call, needs no new string. */
final class Keys {
    /** So many ASCII characters fit a long, at seven bits each. */
    static final int LONGEST = 9;

    private static final int SLOT_BITS = 10;

    private record Known(long bits, String key) {}

    // Entries are immutable, so a race for a slot costs only a miss.
    private static final @Nullable Known[] RECENT = new Known[1 << SLOT_BITS];

    private Keys() {}

    /** Returns that part of the text, all of whose characters are in the bits. */
    static String of(long bits, String text, int start, int end) {
        int slot = (int) ((bits * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - SLOT_BITS));
        Known known = RECENT[slot];
        if (known == null || known.bits() != bits) {
            // Interned, it is the very constant that generated code compares it with.
            known = new Known(bits, text.substring(start, end).intern());
            RECENT[slot] = known;
        }
        return known.key();
    }
}

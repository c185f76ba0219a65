package dev.tenon.processor.check;

/** A default that ends a match which reads it too often, so that a slow pattern cannot hang the build. */
final class CountedText implements CharSequence {
    /** What the runtime grants a whole call, beyond the steps of each value. */
    private static final int MAX_STEPS = 20_000_000;

    private final String text;
    private int steps;

    CountedText(String text) {
        this.text = text;
    }

    @Override
    public char charAt(int index) {
        if (++steps > MAX_STEPS) {
            throw new IllegalArgumentException("matching it takes more than " + MAX_STEPS
                    + " steps. Simplify the pattern, or shorten the default");
        }
        return text.charAt(index);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.substring(start, end);
    }

    @Override
    public String toString() {
        return text;
    }

    @Override
    public int length() {
        return text.length();
    }
}

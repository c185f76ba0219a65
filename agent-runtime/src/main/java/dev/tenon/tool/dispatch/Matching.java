package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Problems;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.regex.Pattern;

/**
 * A text that counts how often a matcher reads it, since the JDK's matcher can be neither limited nor interrupted.
 * Each value has steps of its own, in proportion to its length. Beyond those, all values of a call share one reserve.
 */
final class Matching implements CharSequence {
    enum Result {
        MATCH,
        MISMATCH,
        TOO_SLOW,
        TOO_DEEP
    }

    private static final int STEPS_PER_CHARACTER = 50;
    static final int RESERVE = 20_000_000;

    // Only a call with a slow match gets an entry.
    private static final Map<Problems, Long> RESERVE_LEFT = Collections.synchronizedMap(new WeakHashMap<>());

    private final String text;
    private final Problems call;
    private long steps;
    private boolean onReserve;

    private Matching(String text, Problems call) {
        this.text = text;
        this.call = call;
        this.steps = STEPS_PER_CHARACTER * (text.length() + 1L);
    }

    static Result match(Pattern pattern, String text, Problems call) {
        Matching counted = new Matching(text, call);
        try {
            return pattern.matcher(counted).matches() ? Result.MATCH : Result.MISMATCH;
        } catch (OutOfSteps e) {
            return Result.TOO_SLOW;
        } catch (StackOverflowError e) {
            // The JDK's matcher recurses on a repeated group, so a long enough text from a model gets here.
            return Result.TOO_DEEP;
        } finally {
            if (counted.onReserve) {
                RESERVE_LEFT.put(call, counted.steps);
            }
        }
    }

    @Override
    public char charAt(int index) {
        if (steps == 0) {
            drawOnReserve();
        }
        steps--;
        return text.charAt(index);
    }

    private void drawOnReserve() {
        if (!onReserve) {
            steps = RESERVE_LEFT.getOrDefault(call, (long) RESERVE);
            onReserve = true;
        }
        if (steps == 0) {
            throw new OutOfSteps();
        }
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.subSequence(start, end);
    }

    @Override
    public String toString() {
        return text;
    }

    private static final class OutOfSteps extends RuntimeException {
        private static final long serialVersionUID = 1L;

        OutOfSteps() {
            super(null, null, false, false);
        }
    }
}

package dev.tenon.tool.internal;

import dev.tenon.internal.Texts;

/** Compact JSON being written, with limits that stop a cycle or an endless stream. */
public final class Output {
    private static final int MAX_DEPTH = 256;
    private static final int MAX_CHARACTERS = 32 << 20;

    private final StringBuilder text = new StringBuilder(96);
    private int depth;
    private boolean needsComma;

    public void open(char bracket) {
        if (++depth > MAX_DEPTH) {
            throw new Unwritable("it has a cycle, or is nested deeper than " + MAX_DEPTH + " levels");
        }
        separate().append(bracket);
        needsComma = false;
    }

    public void close(char bracket) {
        depth--;
        text.append(bracket);
        needsComma = true;
    }

    public void key(String key) {
        string(key);
        text.append(':');
        needsComma = false;
    }

    public void string(String value) {
        Texts.appendJson(separate(), value);
    }

    public void number(long value) {
        separate().append(value);
    }

    /** JSON has no NaN or infinity, so those are written as strings. */
    public void number(Number value) {
        if ((value instanceof Double || value instanceof Float) && !Double.isFinite(value.doubleValue())) {
            string(value.toString());
        } else if (value instanceof Double plain) {
            separate().append(plain.doubleValue());
        } else {
            literal(value.toString());
        }
    }

    public void literal(String json) {
        separate().append(json);
    }

    private StringBuilder separate() {
        if (text.length() > MAX_CHARACTERS) {
            throw new Unwritable("it is longer than " + MAX_CHARACTERS + " characters");
        }
        if (needsComma) {
            text.append(',');
        }
        needsComma = true;
        return text;
    }

    @Override
    public String toString() {
        return text.toString();
    }

    /** A value that has no JSON form. The message holds nothing of the value, so a model may read it. */
    public static final class Unwritable extends IllegalArgumentException {
        private static final long serialVersionUID = 1L;

        public Unwritable(String reason) {
            super(reason);
        }
    }
}

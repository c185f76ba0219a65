package dev.tenon.tool.internal;

import dev.tenon.internal.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects what is wrong with one call's arguments. */
public final class Problems {
    private static final int SHOWN = 20;
    private static final int COUNTED = 1000;

    private List<String> shown = List.of();
    private int count;
    private long digits;

    public int count() {
        return count;
    }

    /** Whether so much is wrong that reading on would only cost time. */
    public boolean isFull() {
        return count >= COUNTED;
    }

    public void expected(Node node, String expected) {
        add(node, count < SHOWN ? "expected " + expected + ", got " + describe(node) : "");
    }

    public void add(Node node, String problem) {
        if (count++ >= SHOWN) {
            return;
        }
        if (shown.isEmpty()) {
            shown = new ArrayList<>();
        }
        String path = node.path();
        shown.add(path.isEmpty() ? problem : Texts.clip(path, 300) + ": " + problem);
    }

    /** Reports a number that is too long, by itself or with all before it: an exponent makes a short text a big value. */
    public boolean admitsNumber(Node node, String number) {
        long more = Numbers.digits(number);
        if (more > Numbers.MAX_DIGITS) {
            expected(node, "a number within the limit of " + Numbers.MAX_DIGITS + " digits");
            return false;
        }
        digits += more;
        if (digits > 16L * ArgumentText.MAX_BYTES) {
            add(node, "the numbers together have too many digits; send fewer at a time");
            return false;
        }
        return true;
    }

    /** Keeps the first of each key, and reports a later one with another value. */
    public void dropRepeatedKeys(Node object) {
        Node kept = object.first();
        if (kept == null || kept.next() == null) {
            return;
        }
        Map<String, Node> seen = new HashMap<>();
        seen.put(kept.key(), kept);
        for (Node member = kept.next(); member != null; member = kept.next()) {
            Node earlier = seen.putIfAbsent(member.key(), member);
            if (earlier == null) {
                kept = member;
            } else {
                checkRepeat(earlier, member);
                kept.dropNext();
            }
        }
    }

    public void checkRepeat(Node earlier, Node member) {
        if (!earlier.sameAs(member)) {
            add(member, "given twice with different values; send it once");
        }
    }

    /** One line for each problem, each ending in a line feed. */
    public String list() {
        StringBuilder out = new StringBuilder();
        for (String problem : shown) {
            out.append("- ").append(problem).append('\n');
        }
        if (count > SHOWN) {
            out.append("(and ")
                    .append(isFull() ? "at least " : "")
                    .append(count - SHOWN)
                    .append(" more)\n");
        }
        return out.toString();
    }

    private static String describe(Node node) {
        return switch (node.kind()) {
            case OBJECT, FIELDS -> "an object";
            case ARRAY -> "an array";
            case STRING -> Texts.quote(node.text());
            case WORD -> Texts.clip(node.text(), 80) + " (which is not JSON)";
            case NUMBER, BOOLEAN, NULL -> Texts.clip(node.text(), 80);
        };
    }
}

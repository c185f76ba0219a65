package dev.tenon.tool.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/** Finds the value in what a model sent as a tool's arguments. */
public final class ArgumentText {
    public static final int MAX_BYTES = 4 << 20;

    private ArgumentText() {}

    /** Returns the object that the text holds, or null after reporting why it holds none. */
    public static @Nullable Node object(@Nullable String text, Problems problems) {
        try {
            Node root = parse(text);
            if (root.is(Node.Kind.OBJECT)) {
                return root;
            }
            problems.expected(root, "a JSON object with one key for each value");
        } catch (Unreadable e) {
            problems.add(new Node(Node.Kind.NULL, null), e.reason());
        }
        return null;
    }

    /** Parses the text, taking off a code fence and any extra JSON encoding. No value at all is the empty object. */
    public static Node parse(@Nullable String text) throws Unreadable {
        if (text != null && isTooLong(text)) {
            throw new Unreadable("longer than the limit of 4 MiB; send less at a time");
        }
        Node root = Parser.parse(text == null ? "" : withoutFence(text), 0);
        if (root.is(Node.Kind.STRING)) {
            String inner = root.text().strip();
            if (inner.isEmpty() || inner.startsWith("{") || inner.startsWith("```") || inner.startsWith("\"{")) {
                return parse(inner);
            }
        }
        return root.is(Node.Kind.NULL) ? new Node(Node.Kind.OBJECT, null) : root;
    }

    /** Returns what is inside a Markdown code fence that encloses the whole text, and else the text. */
    public static String withoutFence(String text) {
        if (text.startsWith("{")) {
            return text;
        }
        String bare = (text.startsWith("\uFEFF") ? text.substring(1) : text).strip();
        int ticks = 0;
        while (ticks < bare.length() && bare.charAt(ticks) == '`') {
            ticks++;
        }
        int end = bare.length() - ticks;
        if (ticks == 0 || end < ticks || !bare.regionMatches(end, bare, 0, ticks)) {
            return text;
        }
        int start = ticks;
        while (start < end && Character.isLetterOrDigit(bare.charAt(start))) {
            start++;
        }
        boolean namesLanguage = start < end
                && ticks >= 3
                && ("\r\n{".indexOf(bare.charAt(start)) >= 0 || bare.startsWith("json ", ticks));
        return bare.substring(namesLanguage ? start : ticks, end).strip();
    }

    /** Returns the object in a text that has prose or reasoning around it. With none or several, returns the text. */
    public static String onlyObjectIn(String text) {
        int thought = text.stripLeading().startsWith("<think>") ? text.indexOf("</think>") : -1;
        int start = text.indexOf('{', Math.max(0, thought));
        try {
            int end = start < 0 || isTooLong(text) ? -1 : Parser.endOfValue(text, start);
            return end < 0 || text.indexOf('{', end) >= 0 || text.stripLeading().startsWith("[")
                    ? text
                    : text.substring(start, end);
        } catch (Unreadable e) {
            return text;
        }
    }

    /**
     * As {@link #onlyObjectIn}, but only for an object that is given, and not just spoken of: it or its fence begins a
     * line or follows a colon, and nothing comes after it.
     */
    public static String answerIn(String text) {
        String object = onlyObjectIn(text);
        int start = text.lastIndexOf(object);
        String before = text.substring(0, start);
        String after = text.substring(start + object.length()).strip();
        if (!after.isEmpty()) {
            int fence = before.lastIndexOf(after);
            boolean isFenced = fence >= 0
                    && after.chars().allMatch(c -> c == '`')
                    && before.substring(fence + after.length()).matches("\\w*\\s*");
            if (!isFenced) {
                return text;
            }
            before = before.substring(0, fence);
        }
        return leadsUpToAnswer(before) ? object : text;
    }

    private static boolean leadsUpToAnswer(String before) {
        int end = before.length();
        while (end > 0 && " \t*\uFEFF".indexOf(before.charAt(end - 1)) >= 0) {
            end--;
        }
        return end == 0
                || "\r\n:\uFF1A".indexOf(before.charAt(end - 1)) >= 0
                || before.stripTrailing().endsWith("</think>");
    }

    private static boolean isTooLong(String text) {
        return text.length() > MAX_BYTES || (text.length() > MAX_BYTES / 3 && text.getBytes(UTF_8).length > MAX_BYTES);
    }
}

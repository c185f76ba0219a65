package dev.tenon.processor.lang;

import org.jspecify.annotations.Nullable;

/**
 * One of Javadoc's tags in braces.
 *
 * @param body what follows the name, less one space
 * @param end the position after its closing brace
 */
record InlineTag(String name, String body, int end) {
    /** Returns the tag that starts here, if there is one and it is closed. */
    static @Nullable InlineTag at(String text, int start) {
        if (!text.startsWith("{@", start)) {
            return null;
        }
        int depth = 0;
        for (int i = start; i < text.length(); i++) {
            if (text.charAt(i) == '{') {
                depth++;
            } else if (text.charAt(i) == '}' && --depth == 0) {
                String content = text.substring(start + 2, i);
                String name = content.split("[\\s:]", 2)[0];
                return new InlineTag(name, content.substring(name.length()).replaceFirst("^ ", ""), i + 1);
            }
        }
        return null;
    }

    /** The words of a link, which may be none. */
    String label() {
        return body.stripLeading().replaceFirst("^[^\\s(]*(?:\\([^)]*\\))?\\s*", "");
    }

    /** The target of a link that has no label. */
    String reference() {
        return body.strip().replaceFirst("^#", "").replace('#', '.');
    }

    /** The lines of a snippet, without its attributes. One that is in another file has none. */
    String snippet() {
        String[] parts = body.split(":[ \\t]*\\n", 2);
        return parts.length > 1 ? parts[1] : "";
    }
}

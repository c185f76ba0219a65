package dev.tenon.processor.lang;

/** Collects text as a browser lays it out: white space collapses, except in a preformatted block. */
final class PlainText {
    private final StringBuilder out = new StringBuilder();
    private final StringBuilder block = new StringBuilder();
    private boolean preformatted;
    private boolean inTable;

    // What has come since the last visible character.
    private boolean space;
    private boolean paragraph;
    private int breaks;
    private int lineEnds;

    void text(String text) {
        if (preformatted) {
            block.append(text);
            return;
        }
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (" \t\n\u000B\f\r".indexOf(c) < 0) {
                verbatim(String.valueOf(c));
            } else {
                space = true;
                // Unlike a browser, we take a blank line for the paragraph that its author meant.
                paragraph |= c == '\n' && ++lineEnds > 1 && !inTable;
            }
        }
    }

    /** Adds text that is laid out already. */
    void verbatim(String text) {
        if (preformatted) {
            block.append(text);
        } else if (!text.isEmpty()) {
            out.append(gap()).append(text);
            space = false;
            paragraph = false;
            breaks = 0;
            lineEnds = 0;
        }
    }

    private String gap() {
        if (paragraph) {
            return "\n\n";
        }
        return breaks == 0 && space ? " " : "\n".repeat(breaks);
    }

    void lineBreak() {
        if (preformatted) {
            block.append('\n');
        } else {
            breaks++;
            lineEnds = 0;
        }
    }

    /** Starts a line, unless one has just been started. */
    void newLine() {
        if (breaks == 0) {
            lineBreak();
        }
    }

    void paragraph() {
        paragraph = true;
    }

    /** Notes something that shows nothing, so that its line does not count as a blank one. */
    void invisible() {
        lineEnds = 0;
    }

    void inTable(boolean inTable) {
        this.inTable = inTable;
        paragraph();
    }

    boolean isPreformatted() {
        return preformatted;
    }

    void startPreformatted() {
        preformatted = true;
    }

    void endPreformatted() {
        preformatted = false;
        String lines = block.toString().stripTrailing().stripIndent().replaceFirst("^\n+", "");
        block.setLength(0);
        paragraph();
        verbatim(lines);
        paragraph();
    }

    String finish() {
        if (preformatted) {
            endPreformatted();
        }
        return out.toString().strip();
    }
}

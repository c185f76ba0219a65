package dev.tenon.agent.internal.text;

import dev.tenon.agent.internal.text.Label.Kind;
import dev.tenon.model.Delta;
import java.util.function.Consumer;

/**
 * Sorts one reply's text, as it arrives, into thought, action and answer. Labels, prose that has none, and whatever the
 * model writes past its turn are not passed on.
 */
public final class StreamFilter implements Consumer<Delta> {
    private final Consumer<Delta> sink;

    /** The start of a line that may yet be a label, or while thinking the start of the closing tag. */
    private final StringBuilder undecided = new StringBuilder();

    /** Blanks are held back, so that a section is passed on stripped. */
    private final StringBuilder blanks = new StringBuilder();

    private final StringBuilder ready = new StringBuilder();
    private Kind section = Kind.NONE;
    private boolean sectionHasText;
    private boolean atLineStart = true;

    public StreamFilter(Consumer<Delta> sink) {
        this.sink = sink;
    }

    @Override
    public void accept(Delta delta) {
        if (delta.kind() != Delta.Kind.ANSWER) {
            sink.accept(delta);
            return;
        }
        for (int i = 0; i < delta.text().length() && section != Kind.OBSERVATION; i++) {
            take(delta.text().charAt(i));
        }
        flush();
    }

    private void take(char c) {
        if (section == Kind.THINKING) {
            think(c);
        } else if (atLineStart) {
            undecided.append(c);
            if (!Label.isUndecided(undecided)) {
                startLine();
            }
        } else {
            pass(c);
            atLineStart = c == '\n' || c == '\r';
        }
    }

    private void think(char c) {
        undecided.append(c);
        while (!Reasoning.END.startsWith(undecided.toString())) {
            pass(undecided.charAt(0));
            undecided.deleteCharAt(0);
        }
        if (undecided.length() == Reasoning.END.length()) {
            undecided.setLength(0);
            enter(Kind.NONE);
            atLineStart = true;
        }
    }

    private void startLine() {
        String line = undecided.toString();
        undecided.setLength(0);
        atLineStart = false;
        Label label = Label.at(line, 0);
        int start = 0;
        if (label != null && counts(label.kind())) {
            boolean pastTurn = section == Kind.ACTION;
            enter(pastTurn ? Kind.OBSERVATION : label.kind());
            start = label.end();
        }
        for (int i = start; i < line.length(); i++) {
            take(line.charAt(i));
        }
    }

    private boolean counts(Kind label) {
        return label == Kind.OBSERVATION || (label != Kind.INPUT && section != Kind.ANSWER);
    }

    private void enter(Kind next) {
        flush();
        section = next;
        sectionHasText = false;
        blanks.setLength(0);
    }

    private void pass(char c) {
        if (section == Kind.NONE || section == Kind.OBSERVATION) {
            return;
        }
        if (!Character.isWhitespace(c)) {
            ready.append(blanks).append(c);
            blanks.setLength(0);
            sectionHasText = true;
        } else if (sectionHasText) {
            blanks.append(c);
        }
    }

    private void flush() {
        if (ready.isEmpty()) {
            return;
        }
        Delta.Kind kind = switch (section) {
            case ANSWER -> Delta.Kind.ANSWER;
            case ACTION -> Delta.Kind.INTERNAL;
            default -> Delta.Kind.THOUGHT;
        };
        String text = ready.toString();
        ready.setLength(0);
        sink.accept(Delta.of(kind, text));
    }
}

package dev.tenon.agent.internal.text;

import dev.tenon.model.Delta;
import java.util.function.Consumer;

/** Passes on as a thought what a reply streams between a leading {@code <think>} and its end. */
public final class ReasoningFilter implements Consumer<Delta> {
    private static final int MAX_LEADING_BLANKS = 100;

    private enum Stage {
        BEFORE,
        THINKING,
        AFTER,
        ANSWERING
    }

    private final Consumer<Delta> sink;

    /** What may yet be the start of a tag. */
    private String held = "";

    private Stage stage = Stage.BEFORE;

    public ReasoningFilter(Consumer<Delta> sink) {
        this.sink = sink;
    }

    @Override
    public void accept(Delta delta) {
        if (stage == Stage.ANSWERING || delta.kind() != Delta.Kind.ANSWER) {
            sink.accept(delta);
            return;
        }
        held += delta.text();
        if (stage == Stage.BEFORE) {
            lookForStart();
        }
        if (stage == Stage.THINKING) {
            lookForEnd();
        }
        if (stage == Stage.AFTER) {
            held = held.stripLeading();
            stage = held.isEmpty() ? Stage.AFTER : Stage.ANSWERING;
        }
        if (stage == Stage.ANSWERING) {
            sink.accept(Delta.of(Delta.Kind.ANSWER, held));
        }
    }

    private void lookForStart() {
        String start = held.stripLeading();
        if (start.startsWith(Reasoning.START)) {
            held = start.substring(Reasoning.START.length());
            stage = Stage.THINKING;
        } else if (!Reasoning.START.startsWith(start) || held.length() > MAX_LEADING_BLANKS) {
            stage = Stage.ANSWERING;
        }
    }

    private void lookForEnd() {
        int end = held.indexOf(Reasoning.END);
        if (end >= 0) {
            think(end);
            held = held.substring(Reasoning.END.length());
            stage = Stage.AFTER;
            return;
        }
        int bracket = held.lastIndexOf('<');
        boolean mayBeTag = bracket >= 0 && Reasoning.END.startsWith(held.substring(bracket));
        think(mayBeTag ? bracket : held.length());
    }

    private void think(int length) {
        sink.accept(Delta.of(Delta.Kind.THOUGHT, held.substring(0, length)));
        held = held.substring(length);
    }
}

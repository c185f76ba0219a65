package dev.tenon.agent.internal.text;

import dev.tenon.agent.internal.text.Label.Kind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Reads one reply. The first action or answer decides what it means. */
public final class ReplyParser {
    private final String text;
    private final Signatures tools;
    private final Deque<Code.Fence> fences;
    private final StringJoiner thought = new StringJoiner("\n");

    /** Whether the reply has used the format, after which loose prose is no answer. */
    private boolean labelled;

    private ReplyParser(String text, Signatures tools) {
        this.text = text;
        this.tools = tools;
        this.fences = new ArrayDeque<>(Code.fences(text));
    }

    /** Takes time in proportion to the text, and accepts any. */
    public static ParsedReply read(String text, Signatures tools) {
        return new ReplyParser(text, tools).read();
    }

    private ParsedReply read() {
        int from = afterUnopenedThinking();
        Label label = Label.from(text, from);
        while (label.kind() != Kind.NONE) {
            if (label.kind() == Kind.INPUT && !labelled && !mentionsAction(label)) {
                label = Label.after(text, label.end());
                continue;
            }
            Code.Fence example = exampleAround(label, from);
            if (example != null) {
                // A reply that ends with it may have meant it, so that reply is no answer either.
                labelled |= Label.skipBlanks(text, example.end()) == text.length();
                label = Label.after(text, example.end());
                continue;
            }
            think(from, label.start());
            ParsedReply decided = decide(label);
            if (decided != null) {
                return decided;
            }
            boolean thinking = label.kind() == Kind.THINKING;
            labelled |= !thinking;
            from = startOfNextWords(label);
            label = thinking ? Label.from(text, Label.skipBlanks(text, from)) : Label.after(text, from);
        }
        if (labelled) {
            think(from, text.length());
        }
        return answer(labelled ? "" : text.substring(from), label);
    }

    private int startOfNextWords(Label passed) {
        return switch (passed.kind()) {
            case THINKING -> afterThinking(passed.end());
            case ACTION -> Label.endOfLine(text, passed.end());
            default -> passed.end();
        };
    }

    private @Nullable ParsedReply decide(Label label) {
        return switch (label.kind()) {
            case ACTION -> act(label);
            case ANSWER -> answerAfter(label);
            case OBSERVATION -> answer("", label);
            default -> null;
        };
    }

    /** Returns null where the model says that it takes no action, since an answer may follow. */
    private @Nullable ParsedReply act(Label label) {
        int start = Label.skipBlanks(text, label.end());
        Label inner = Label.at(text, start);
        if (inner != null) {
            return inner.kind() == Kind.ANSWER ? answerAfter(inner) : null;
        }
        Action action = Action.read(text, start, tools);
        if (action == null) {
            return null;
        }
        Label next = Label.after(text, action.end());
        if (action.answer() != null) {
            return answer(action.answer(), next);
        }
        return new ParsedReply(
                text.substring(0, action.end()).strip(),
                next.kind() != Kind.NONE,
                thought.toString(),
                action.call(),
                null);
    }

    private ParsedReply answerAfter(Label label) {
        int start = label.end();
        Label end = Label.after(text, start);
        while (end.kind() != Kind.OBSERVATION && end.kind() != Kind.NONE) {
            end = Label.after(text, end.end());
        }
        int bold = label.closingBold(text);
        return answer(
                bold < 0
                        ? text.substring(start, end.start())
                        : text.substring(start, bold)
                                + text.substring(bold + label.openBold().length(), end.start()),
                end);
    }

    private ParsedReply answer(String answer, Label end) {
        return new ParsedReply(
                text.substring(0, end.start()).strip(),
                end.kind() != Kind.NONE,
                thought.toString(),
                null,
                answer.isBlank() ? null : answer.strip());
    }

    private boolean mentionsAction(Label label) {
        return text.substring(label.start(), label.end())
                .toLowerCase(Locale.ROOT)
                .contains("action");
    }

    /** Passes over reasoning that no label opened, since the chat template did that, or it began in mid-line. */
    private int afterUnopenedThinking() {
        int end = text.contains(Reasoning.END) ? Code.indexOutside(text, Reasoning.END) : -1;
        int start = text.lastIndexOf(Reasoning.START, end);
        if (end < 0 || (start >= 0 && beginsLine(start))) {
            return 0;
        }
        think(0, end);
        return Label.skipBlanks(text, end + Reasoning.END.length());
    }

    private boolean beginsLine(int position) {
        Label label = Label.at(text, text.lastIndexOf('\n', position) + 1);
        return label != null && label.kind() == Kind.THINKING;
    }

    /** The fence around a label, if that only shows the format: it has prose before it, or anything but an observation after. */
    private Code.@Nullable Fence exampleAround(Label label, int from) {
        while (!fences.isEmpty() && fences.getFirst().end() <= label.start()) {
            fences.removeFirst();
        }
        Code.Fence fence = fences.peekFirst();
        if (fence == null || fence.start() > label.start() || fence.start() < from) {
            return null;
        }
        int next = Label.skipBlanks(text, fence.end());
        Label following = Label.at(text, next);
        boolean endsTurn = next == text.length() || (following != null && following.kind() == Kind.OBSERVATION);
        boolean followsProse = !labelled && Label.skipBlanks(text, from) < fence.start();
        return endsTurn && !followsProse ? null : fence;
    }

    private int afterThinking(int start) {
        int end = text.indexOf(Reasoning.END, start);
        think(start, end < 0 ? text.length() : end);
        return end < 0 ? text.length() : end + Reasoning.END.length();
    }

    private void think(int start, int end) {
        String words = text.substring(start, end).strip();
        if (!words.isEmpty()) {
            thought.add(words);
        }
    }
}

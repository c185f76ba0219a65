package dev.tenon.agent.internal.text;

import dev.tenon.agent.internal.text.Label.Kind;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one reply. The first action or answer decides what it means. */
public final class ReplyParser {
    // Some chat templates open the thinking themselves, so the reply only closes it.
    private static final Pattern LONE_END_OF_THINKING = Pattern.compile("(?m)^</think>|</think>$");

    private final String text;
    private final Signatures tools;
    private final StringJoiner thought = new StringJoiner("\n");

    /** Whether the reply has used the format, after which loose prose is no answer. */
    private boolean labelled;

    private ReplyParser(String text, Signatures tools) {
        this.text = text;
        this.tools = tools;
    }

    /** Takes time in proportion to the text, and accepts any. */
    public static Reading read(String text, Signatures tools) {
        return new ReplyParser(text, tools).read();
    }

    private Reading read() {
        int from = afterUnopenedThinking();
        Label label = Label.from(text, from);
        while (label.kind() != Kind.NONE) {
            if (label.kind() == Kind.INPUT && !labelled && !mentionsAction(label)) {
                label = Label.after(text, label.end());
                continue;
            }
            think(from, label.start());
            Reading decided = decide(label);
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

    private @Nullable Reading decide(Label label) {
        return switch (label.kind()) {
            case ACTION -> act(label);
            case ANSWER -> answerAfter(label);
            case OBSERVATION -> answer("", label);
            default -> null;
        };
    }

    /** Returns null where the model says that it takes no action, since an answer may follow. */
    private @Nullable Reading act(Label label) {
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
        return new Reading(
                text.substring(0, action.end()).strip(),
                next.kind() != Kind.NONE,
                thought.toString(),
                action.call(),
                null);
    }

    private Reading answerAfter(Label label) {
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

    private Reading answer(String answer, Label end) {
        return new Reading(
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

    private int afterUnopenedThinking() {
        Matcher end = LONE_END_OF_THINKING.matcher(text);
        if (!end.find() || text.lastIndexOf("<think>", end.start()) >= 0) {
            return 0;
        }
        think(0, end.start());
        return end.end();
    }

    private int afterThinking(int start) {
        int end = text.indexOf(Label.END_OF_THINKING, start);
        think(start, end < 0 ? text.length() : end);
        return end < 0 ? text.length() : end + Label.END_OF_THINKING.length();
    }

    private void think(int start, int end) {
        String words = text.substring(start, end).strip();
        if (!words.isEmpty()) {
            thought.add(words);
        }
    }
}

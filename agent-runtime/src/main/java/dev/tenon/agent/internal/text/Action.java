package dev.tenon.agent.internal.text;

import dev.tenon.tool.ToolCall;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What follows {@code Action:}, in any dialect. With neither a call nor an answer, it could not be read.
 *
 * @param end where it ends in the reply
 */
record Action(@Nullable ToolCall call, @Nullable String answer, int end) {
    private static final String DECORATION = "`*\"' \t";
    private static final Set<String> FINISHES = Set.of("finish", "final answer", "final_answer", "finalanswer");

    /** Returns null where the model says that there is no action. */
    static @Nullable Action read(String text, int start, Signatures tools) {
        int lineEnd = Label.endOfLine(text, start);
        int open = Math.min(start + 1, lineEnd);
        while (open < lineEnd && "([{".indexOf(text.charAt(open)) < 0) {
            open++;
        }
        String name = undecorated(text.substring(start, open));
        boolean known = tools.has(name);
        if (!known && (Input.saysNothing(name) || name.startsWith("{") || text.startsWith("```", start))) {
            return null;
        }
        boolean finishes = !known && FINISHES.contains(name.toLowerCase(Locale.ROOT));
        Signature signature = finishes ? Signature.ANSWER : tools.of(name);
        Input input = open < lineEnd ? Input.inline(text, open, signature) : new Input("{}", "", lineEnd);
        Label next = Label.after(text, input.end());
        if (next.kind() == Label.Kind.INPUT) {
            boolean isRemark = Character.isWhitespace(text.charAt(open - 1))
                    || Stream.of(input.written().split(",", -1))
                            .map(String::strip)
                            .allMatch(signature::has);
            input = together(input, !isRemark && !input.written().isBlank(), labelled(text, next, signature));
        }
        String arguments = input.arguments();
        if (finishes) {
            return new Action(null, input.written(), input.end());
        }
        return new Action(arguments == null ? null : ToolCall.of(name, arguments), null, input.end());
    }

    private static Input labelled(String text, Label label, Signature signature) {
        int bold = label.closingBold(text);
        return bold < 0
                ? Input.labelled(text, label.end(), signature)
                : Input.labelled(text.substring(0, bold), label.end(), signature)
                        .endingAt(bold + label.openBold().length());
    }

    /** Where both the name and the next line have an input, an object of named arguments wins, and a bare value must agree. */
    private static Input together(Input inline, boolean hasInline, Input labelled) {
        if (labelled.written().isEmpty() || (hasInline && Input.saysNothing(labelled.written()))) {
            return inline.endingAt(labelled.end());
        }
        return hasInline
                        && !labelled.written().startsWith("{")
                        && !Objects.equals(inline.arguments(), labelled.arguments())
                ? new Input(null, labelled.written(), labelled.end())
                : labelled;
    }

    private static String undecorated(String name) {
        int start = 0;
        int end = name.length();
        while (start < end && (DECORATION + "[").indexOf(name.charAt(start)) >= 0) {
            start++;
        }
        while (start < end && (DECORATION + "].:").indexOf(name.charAt(end - 1)) >= 0) {
            end--;
        }
        return name.substring(start, end);
    }
}

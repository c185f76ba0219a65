package dev.tenon.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Java expression of one value. */
public record Snippet(String format, List<Object> arguments) {
    private static final Pattern HOLE = Pattern.compile("\\{([\\w.]*)}");

    private enum Hole {
        VALUE
    }

    /** In the text, {@code {}} stands for the value, and {@code {java.util.List}} for a class. */
    public static Snippet parse(String text) {
        List<Object> arguments = new ArrayList<>();
        String format = HOLE.matcher(text).replaceAll(hole -> {
            boolean isValue = hole.group(1).isEmpty();
            arguments.add(isValue ? Hole.VALUE : ClassName.bestGuess(hole.group(1)));
            return Matcher.quoteReplacement(isValue ? "$L" : "$T");
        });
        return new Snippet(format, List.copyOf(arguments));
    }

    /** Passes the value to a static method. */
    public static Snippet calling(ClassName owner, String method) {
        return new Snippet("$T.$L($L)", List.of(owner, method, Hole.VALUE));
    }

    /** Whether it is the value itself. */
    public boolean isValue() {
        return format.equals("$L");
    }

    public CodeBlock on(String variable) {
        return CodeBlock.of(
                format,
                arguments.stream()
                        .map(each -> each == Hole.VALUE ? variable : each)
                        .toArray());
    }
}

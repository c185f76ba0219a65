package dev.tenon.processor.read.beans;

import com.palantir.javapoet.CodeBlock;
import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.read.Lens;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads {@code @JsonInclude}. Nulls are always left out, so only what it leaves out beyond them matters. */
public final class Inclusions {
    private Inclusions() {}

    /** A property's annotations, with one inclusion: its own, and where that is silent, its class's. */
    static Marks withClassDefault(Marks property, Marks ofClass) {
        Map<String, Object> values = new HashMap<>();
        for (String key : List.of("value", "content")) {
            Stream.of(property, ofClass)
                    .flatMap(marks -> marks.find(Jackson.INCLUDE).stream())
                    .map(mark -> mark.has(key) ? mark.text(key) : "ALWAYS")
                    .filter(rule -> !rule.equals("USE_DEFAULTS"))
                    .findFirst()
                    .ifPresent(rule -> values.put(key, rule));
        }
        Marks others = property.filter(mark -> !mark.type().equals(Jackson.INCLUDE));
        return values.isEmpty() ? others : others.plus(Marks.of(Jackson.INCLUDE, values));
    }

    static boolean isNonDefault(Marks marks) {
        return marks.find(Jackson.INCLUDE)
                .filter(mark -> mark.text("value").equals("NON_DEFAULT"))
                .isPresent();
    }

    /** Applies the inclusion that a use of a type has. */
    public static Shape apply(Shape shape, JavaType type) {
        return switch (type.marks().text(Jackson.INCLUDE, "value")) {
            case "NON_ABSENT" -> shape.isMaybe() ? new Shape.Included(shape, "nonAbsent", List.of()) : shape;
            case "NON_EMPTY" -> nonEmpty(shape);
            case "NON_DEFAULT" -> {
                CodeBlock zero = zeroOf(type);
                yield zero == null ? nonEmpty(shape) : unless(shape, zero);
            }
            default -> shape;
        };
    }

    /** Jackson's lists of properties apply to a map's keys too. */
    public static Shape ofKeys(Shape key, Lens lens) {
        Shape shape = lens.ignored().isEmpty() ? key : new Shape.Included(key, "except", literals(lens.ignored()));
        return lens.included() == null ? shape : new Shape.Included(shape, "only", literals(lens.included()));
    }

    private static List<CodeBlock> literals(Set<String> texts) {
        return texts.stream().map(text -> CodeBlock.of("$S", text)).toList();
    }

    static Shape unless(Shape shape, CodeBlock usual) {
        return new Shape.Included(shape, "unless", List.of(usual));
    }

    private static Shape nonEmpty(Shape shape) {
        return new Shape.Included(shape, "nonEmpty", List.of());
    }

    private static @Nullable CodeBlock zeroOf(JavaType type) {
        return switch (type.className()) {
            case "java.lang.Boolean" -> CodeBlock.of("false");
            case "java.lang.Byte" -> CodeBlock.of("(byte) 0");
            case "java.lang.Short" -> CodeBlock.of("(short) 0");
            case "java.lang.Character" -> CodeBlock.of("(char) 0");
            case "java.lang.Integer" -> CodeBlock.of("0");
            case "java.lang.Long" -> CodeBlock.of("0L");
            case "java.lang.Float" -> CodeBlock.of("0f");
            case "java.lang.Double" -> CodeBlock.of("0d");
            case "java.util.Date" -> CodeBlock.of("new $T(0)", Date.class);
            default -> null;
        };
    }
}

package dev.tenon.processor.read.constraints;

import dev.tenon.processor.foreign.Validation;
import dev.tenon.processor.lang.Compilation;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.lang.NotYet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds the constraints among annotations, and takes a composed one apart. */
final class Compositions {
    private final Compilation compilation;
    private final TypeElement subject;

    Compositions(Compilation compilation, TypeElement subject) {
        this.compilation = compilation;
        this.subject = subject;
    }

    /** The constraints among these annotations, with repeated ones taken out of their containers. */
    List<Mark> constraints(Marks marks) {
        return unpacked(marks).stream().filter(this::isConstraint).toList();
    }

    /** The constraints that this one stands for, at any depth. One that is not purely composed stands for itself. */
    List<Mark> parts(Mark constraint) {
        return parts(constraint, new HashSet<>());
    }

    private List<Mark> parts(Mark constraint, Set<String> enclosing) {
        List<Mark> direct = enclosing.contains(constraint.type()) ? List.of() : directParts(constraint);
        if (direct.isEmpty()) {
            return List.of(constraint);
        }
        enclosing.add(constraint.type());
        List<Mark> parts = new ArrayList<>();
        direct.forEach(part -> parts.addAll(parts(part, enclosing)));
        enclosing.remove(constraint.type());
        return parts;
    }

    private List<Mark> directParts(Mark constraint) {
        if (Validation.kind(constraint.type()).isPresent() || Validation.hasUnlistedValidator(constraint.type())) {
            return List.of();
        }
        TypeElement annotation = compilation.find(constraint.type(), subject);
        if (annotation == null) {
            return List.of();
        }
        try {
            Marks declared = Marks.of(annotation);
            return isPurelyComposed(declared) ? overridden(constraints(declared), constraint, annotation) : List.of();
        } catch (NotYet e) {
            if (compilation.isSource(annotation)) {
                throw e;
            }
            // A jar's constraint may name a validator that is only there at run time.
            return List.of();
        }
    }

    private static boolean isPurelyComposed(Marks declared) {
        boolean hasValidator = declared.all().stream()
                .filter(mark -> Validation.CONSTRAINT.contains(mark.type()))
                .anyMatch(mark -> !mark.list("validatedBy", String.class).isEmpty());
        String operator = declared.text(Validation.COMPOSITION, "value");
        return !hasValidator && (operator.isEmpty() || operator.equals("AND"));
    }

    /** The parts, with the values that the composed constraint hands down by {@code @OverridesAttribute}. */
    private static List<Mark> overridden(List<Mark> declaredParts, Mark composed, TypeElement annotation) {
        List<Mark> parts = new ArrayList<>(declaredParts);
        for (ExecutableElement attribute : ElementFilter.methodsIn(annotation.getEnclosedElements())) {
            String name = attribute.getSimpleName().toString();
            Object value = composed.has(name) ? composed.values().get(name) : defaultOf(attribute);
            for (Mark override : unpacked(Marks.of(attribute))) {
                if (value != null && Validation.OVERRIDES_ATTRIBUTE.contains(override.type())) {
                    String target = override.text("name");
                    handDown(parts, override, target.isEmpty() ? name : target, value);
                }
            }
        }
        return parts;
    }

    private static void handDown(List<Mark> parts, Mark override, String key, Object value) {
        long wanted = Math.max(0, override.number("constraintIndex", 0));
        int seen = 0;
        for (int i = 0; i < parts.size(); i++) {
            Mark part = parts.get(i);
            if (part.type().equals(override.text("constraint")) && seen++ == wanted) {
                Map<String, Object> values = new HashMap<>(part.values());
                values.put(key, value);
                parts.set(i, new Mark(part.type(), values));
            }
        }
    }

    private static @Nullable Object defaultOf(ExecutableElement attribute) {
        AnnotationValue value = attribute.getDefaultValue();
        return value == null ? null : asInMark(value);
    }

    private static Object asInMark(AnnotationValue value) {
        if (value.getValue() instanceof List<?> list) {
            return list.stream().map(each -> asInMark((AnnotationValue) each)).toList();
        }
        return value.getValue() instanceof VariableElement constant
                ? constant.getSimpleName().toString()
                : value.getValue();
    }

    private static List<Mark> unpacked(Marks marks) {
        List<Mark> all = new ArrayList<>();
        for (Mark mark : marks.all()) {
            List<Mark> repeated = mark.list("value", Mark.class);
            all.addAll(repeated.isEmpty() ? List.of(mark) : repeated);
        }
        return all;
    }

    private boolean isConstraint(Mark mark) {
        if (Validation.kind(mark.type()).isPresent()) {
            return true;
        }
        TypeElement annotation = compilation.find(mark.type(), subject);
        return annotation != null && Validation.CONSTRAINT.stream().anyMatch(name -> Marks.isOn(annotation, name));
    }
}

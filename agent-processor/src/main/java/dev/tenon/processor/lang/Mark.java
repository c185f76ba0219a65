package dev.tenon.processor.lang;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * An annotation with the values that were written out. Enum constants and classes are held by name, arrays as lists.
 */
public record Mark(String type, Map<String, Object> values) {
    static Mark of(AnnotationMirror mirror) {
        Map<String, Object> values = new LinkedHashMap<>();
        String type = ((TypeElement) mirror.getAnnotationType().asElement())
                .getQualifiedName()
                .toString();
        mirror.getElementValues()
                .forEach((key, value) -> values.put(key.getSimpleName().toString(), plain(value, type)));
        return new Mark(type, values);
    }

    private static Object plain(AnnotationValue annotationValue, String type) {
        Object value = annotationValue.getValue();
        // Every compiler shows a constant or class that does not exist yet as this string.
        boolean missing = value == null
                || "<error>".equals(value)
                || (value instanceof TypeMirror mirror && mirror.getKind() == TypeKind.ERROR);
        if (missing) {
            throw new NotYet("a value of @" + type);
        } else if (value instanceof List<?> list) {
            return list.stream()
                    .map(each -> plain((AnnotationValue) each, type))
                    .toList();
        } else if (value instanceof AnnotationMirror nested) {
            return of(nested);
        } else if (value instanceof VariableElement constant) {
            return constant.getSimpleName().toString();
        } else if (value instanceof DeclaredType declared) {
            return ((TypeElement) declared.asElement()).getQualifiedName().toString();
        }
        return value instanceof TypeMirror ? value.toString() : value;
    }

    public String simpleName() {
        return type.substring(type.lastIndexOf('.') + 1);
    }

    public boolean has(String key) {
        return values.containsKey(key);
    }

    /** The value as text, which is empty if it was not written. */
    public String text(String key) {
        return String.valueOf(values.getOrDefault(key, ""));
    }

    public boolean flag(String key) {
        return Boolean.TRUE.equals(values.get(key));
    }

    /** Whether the value was written out, and is false. */
    public boolean denies(String key) {
        return Boolean.FALSE.equals(values.get(key));
    }

    /** The first of these values that is not empty, or the empty string. */
    public String firstText(String... keys) {
        return Stream.of(keys)
                .map(this::text)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    public long number(String key, long otherwise) {
        return values.get(key) instanceof Number number ? number.longValue() : otherwise;
    }

    public <T> List<T> list(String key, Class<T> elementType) {
        Object value = values.getOrDefault(key, List.of());
        return (value instanceof List<?> list ? list : List.of(value))
                .stream().filter(elementType::isInstance).map(elementType::cast).toList();
    }
}

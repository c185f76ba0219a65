package dev.tenon.processor.lang;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** The annotations on something, each once. */
public record Marks(List<Mark> all) {
    public static final Marks NONE = new Marks(List.of());

    public static Marks of(javax.lang.model.AnnotatedConstruct construct) {
        // Kotlin's metadata is large, and says nothing that we need.
        return new Marks(construct.getAnnotationMirrors().stream()
                .filter(mirror ->
                        !mirror.getAnnotationType().asElement().getSimpleName().contentEquals("Metadata"))
                .map(Mark::of)
                .toList());
    }

    /** Whether an element has an annotation, without looking at any value. */
    public static boolean isOn(Element element, String type) {
        return element.getAnnotationMirrors().stream()
                .anyMatch(mirror -> ((TypeElement) mirror.getAnnotationType().asElement())
                        .getQualifiedName()
                        .contentEquals(type));
    }

    public Marks plus(Marks others) {
        return others.all.isEmpty()
                ? this
                : new Marks(Stream.concat(all.stream(), others.all.stream())
                        .distinct()
                        .toList());
    }

    public Marks filter(Predicate<Mark> test) {
        return new Marks(all.stream().filter(test).toList());
    }

    public Optional<Mark> find(String type) {
        return all.stream().filter(mark -> mark.type().equals(type)).findFirst();
    }

    public boolean has(String type) {
        return find(type).isPresent();
    }

    /** The first value of this annotation's attribute that is not empty, or the empty string. */
    public String text(String type, String key) {
        return all.stream()
                .filter(mark -> mark.type().equals(type))
                .map(mark -> mark.text(key))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    public boolean isNullable() {
        return all.stream().anyMatch(mark -> mark.simpleName().equals("Nullable"));
    }
}

package dev.tenon.processor.lang;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** The annotations on something, each once. */
public record Marks(List<Mark> all) {
    public static final Marks NONE = new Marks(List.of());

    private static final String BUNDLE = "com.fasterxml.jackson.annotation.JacksonAnnotationsInside";

    public static Marks of(AnnotatedConstruct construct) {
        if (construct.getAnnotationMirrors().isEmpty()) {
            return NONE;
        }
        // Kotlin's metadata is large, and says nothing that we need.
        return new Marks(mirrors(construct)
                .filter(mirror ->
                        !mirror.getAnnotationType().asElement().getSimpleName().contentEquals("Metadata"))
                .map(Mark::of)
                .toList());
    }

    /** Whether an element has an annotation, without looking at any value. */
    public static boolean isOn(Element element, String type) {
        return !element.getAnnotationMirrors().isEmpty()
                && mirrors(element).anyMatch(mirror -> name(mirror).equals(type));
    }

    /** Those that are written out, then the ones of Jackson's that bundles among them stand for. */
    private static Stream<AnnotationMirror> mirrors(AnnotatedConstruct construct) {
        List<AnnotationMirror> found = new ArrayList<>(construct.getAnnotationMirrors());
        Set<String> opened = new HashSet<>();
        for (int i = 0; i < found.size(); i++) {
            AnnotationMirror mirror = found.get(i);
            if (isBundle(mirror) && opened.add(name(mirror))) {
                inside(mirror)
                        .filter(each -> isBundle(each) || name(each).matches("(com\\.fasterxml|tools)\\.jackson\\..*"))
                        .filter(each -> !name(each).equals(BUNDLE))
                        .forEach(each -> found.add(placeOf(each, mirror, found, construct), each));
            }
        }
        return found.stream();
    }

    /** On a member, what a bundle holds overrides an annotation that stands before the bundle. */
    private static int placeOf(
            AnnotationMirror bundled, AnnotationMirror bundle, List<AnnotationMirror> found, AnnotatedConstruct on) {
        int rival = found.stream().map(Marks::name).toList().indexOf(name(bundled));
        boolean overrides = rival >= 0 && rival < found.indexOf(bundle) && !(on instanceof TypeElement);
        return overrides ? rival : found.size();
    }

    private static boolean isBundle(AnnotationMirror mirror) {
        return inside(mirror).anyMatch(each -> name(each).equals(BUNDLE));
    }

    private static Stream<? extends AnnotationMirror> inside(AnnotationMirror mirror) {
        return mirror.getAnnotationType().asElement().getAnnotationMirrors().stream();
    }

    private static String name(AnnotationMirror mirror) {
        return ((TypeElement) mirror.getAnnotationType().asElement())
                .getQualifiedName()
                .toString();
    }

    public static Marks of(String type, Map<String, Object> values) {
        return new Marks(List.of(new Mark(type, values)));
    }

    public Marks plus(Marks others) {
        return others.all.isEmpty()
                ? this
                : new Marks(Stream.concat(all.stream(), others.all.stream())
                        .distinct()
                        .toList());
    }

    public Marks filter(Predicate<Mark> test) {
        return all.isEmpty() ? this : new Marks(all.stream().filter(test).toList());
    }

    public Optional<Mark> find(String type) {
        for (Mark mark : all) {
            if (mark.type().equals(type)) {
                return Optional.of(mark);
            }
        }
        return Optional.empty();
    }

    public List<Mark> findAll(String type) {
        return all.stream().filter(mark -> mark.type().equals(type)).toList();
    }

    /** Whether the nearest annotation of this type is there, and is not switched off by its value. */
    public boolean enables(String type) {
        return find(type).filter(mark -> !mark.denies("value")).isPresent();
    }

    public boolean has(String type) {
        return find(type).isPresent();
    }

    /** The first value of this annotation's attribute that is not empty, or the empty string. */
    public String text(String type, String key) {
        for (Mark mark : all) {
            if (mark.type().equals(type) && !mark.text(key).isEmpty()) {
                return mark.text(key);
            }
        }
        return "";
    }

    public boolean isNullable() {
        return all.stream().anyMatch(mark -> mark.simpleName().equals("Nullable"));
    }
}

package dev.tenon.processor.foreign;

import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;

/** What little the processor must know of persistence, of code generators, and of other libraries for tools. */
public final class Frameworks {
    private static final List<String> ENTITY = List.of("jakarta.persistence.Entity", "javax.persistence.Entity");
    private static final Set<String> VALUE_CLASS =
            Set.of("com.google.auto.value.AutoValue", "org.immutables.value.Value.Immutable");
    private static final Set<String> COMPUTED_ATTRIBUTE =
            Set.of("org.immutables.value.Value.Default", "org.immutables.value.Value.Derived");

    private Frameworks() {}

    public static boolean isEntity(Marks marks) {
        return ENTITY.stream().anyMatch(marks::has);
    }

    /** Whether a getter in this program can fail on something that was never loaded. */
    public static boolean hasLazyLoading(Predicate<String> isOnClassPath) {
        return ENTITY.stream().anyMatch(isOnClassPath)
                || isOnClassPath.test("org.hibernate.LazyInitializationException");
    }

    /** Spring leaves a property with no view out of every view. A plain mapper of Jackson 2 puts it into all. */
    public static boolean hasExclusiveViews(Predicate<String> isOnClassPath) {
        return isOnClassPath.test("org.springframework.http.ResponseEntity");
    }

    /** Whether a generator implements the class's abstract methods as accessors. */
    public static boolean isValueClass(Element type) {
        return VALUE_CLASS.stream().anyMatch(name -> Marks.isOn(type, name));
    }

    public static boolean isComputedAttribute(Element method) {
        return COMPUTED_ATTRIBUTE.stream().anyMatch(name -> Marks.isOn(method, name));
    }

    public static boolean hasLombok(Element element) {
        return element.getAnnotationMirrors().stream()
                .anyMatch(mirror -> mirror.getAnnotationType().toString().startsWith("lombok."));
    }

    /** The method into which Lombok moves the initializer of a field with {@code @Builder.Default}. */
    public static String lombokDefault(String field) {
        return "$default$" + field;
    }

    /** The library for tools that an annotation belongs to, or the empty string. */
    public static String rivalOf(Mark mark) {
        if (mark.type().startsWith("dev.langchain4j.")) {
            return "LangChain4j";
        }
        return mark.type().startsWith("org.springframework.ai.") ? "Spring AI" : "";
    }
}

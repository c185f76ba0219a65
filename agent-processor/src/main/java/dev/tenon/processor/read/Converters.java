package dev.tenon.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.tenon.processor.lang.Compilation;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.report.Message;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds the {@code @Converter} methods for a type. Of a converter's two types, the plainer is the one on the wire. */
public final class Converters {
    /** With {@code reads}, the method makes the user's type from the wire's. */
    private record Method(ExecutableElement element, JavaType custom, JavaType wire, boolean reads) {
        CodeBlock call() {
            return CodeBlock.of("$T.$L(value)", ClassName.get(Compilation.owner(element)), element.getSimpleName());
        }

        boolean throwsThrowable() {
            return new TypeFacts.Declared(element, JavaType.of(Compilation.owner(element))).throwsThrowable();
        }

        @Override
        public String toString() {
            return Compilation.owner(element).getSimpleName() + "." + element.getSimpleName();
        }
    }

    private final Reading reading;
    private final Set<String> moduleClasses;
    private final Map<TypeElement, List<Method>> byClass = new HashMap<>();
    private final Map<String, List<Method>> found = new HashMap<>();

    Converters(Reading reading, Set<String> moduleClasses) {
        this.reading = reading;
        this.moduleClasses = moduleClasses;
    }

    /** Reports the converters of a class that could never apply. */
    public static void check(Compilation compilation, TypeElement owner, Report report) {
        for (ExecutableElement method : annotated(owner)) {
            String fault = fault(compilation, method);
            if (fault != null) {
                report.add(Site.of(method, method.getSimpleName().toString()), Message.BAD_CONVERTER, fault);
            }
        }
    }

    private static List<ExecutableElement> annotated(TypeElement owner) {
        return ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
                .filter(method -> Marks.isOn(method, Known.CONVERTER))
                .toList();
    }

    private static @Nullable String fault(Compilation compilation, ExecutableElement method) {
        Set<Modifier> modifiers = method.getModifiers();
        if (!modifiers.contains(Modifier.STATIC)
                || modifiers.contains(Modifier.PRIVATE)
                || !method.getTypeParameters().isEmpty()
                || method.getParameters().size() != 1
                || method.getReturnType().getKind() == TypeKind.VOID) {
            return "make it static, not private and not generic, with one parameter and a result";
        }
        Method read = method(compilation, method);
        if (plainness(compilation, read.custom()) == plainness(compilation, read.wire())
                || plainness(compilation, read.custom()) < 3) {
            return "it is unclear which of " + read.wire() + " and " + read.custom()
                    + " is the JSON form. Convert between a class of your own and something plainer, such as a String or a record";
        }
        return null;
    }

    private static Method method(Compilation compilation, ExecutableElement element) {
        JavaType owner = JavaType.of(Compilation.owner(element));
        JavaType from = compilation.parameterType(element, 0, owner);
        JavaType to = compilation.typeOf(element, owner);
        return plainness(compilation, from) < plainness(compilation, to)
                ? new Method(element, to, from, true)
                : new Method(element, from, to, false);
    }

    private static int plainness(Compilation compilation, JavaType type) {
        Scalar scalar = Scalar.of(type.className());
        if (scalar != null && scalar != Scalar.BYTES) {
            return scalar == Scalar.STRING ? 0 : !scalar.isFormatted() || scalar == Scalar.CHAR ? 1 : 3;
        }
        if (type.form() != JavaType.Form.DECLARED
                || type.className().matches("java\\.util\\.(List|Set|Map|Collection)")) {
            return 2;
        }
        return switch (type.declaration().getKind()) {
            case ENUM -> 4;
            case RECORD -> 5;
            default -> compilation.isSource(type.declaration()) ? 6 : 7;
        };
    }

    boolean apply(JavaType type, boolean input) {
        return type.form() == JavaType.Form.DECLARED && !candidates(type, input).isEmpty();
    }

    /** Those of the nearest scope that has any: the tools' class, the type itself, then the module. */
    private List<Method> candidates(JavaType type, boolean reads) {
        String key = reads + " " + type.name();
        List<Method> known = found.get(key);
        if (known != null) {
            return known;
        }
        List<List<TypeElement>> scopes = new ArrayList<>();
        JavaType.of(reading.subject).hierarchy().forEach(each -> scopes.add(List.of(each.declaration())));
        scopes.add(List.of(type.declaration()));
        scopes.add(moduleClasses.stream()
                .map(name -> reading.compilation.find(name, reading.subject))
                .filter(Objects::nonNull)
                .toList());
        List<Method> methods = scopes.stream()
                .map(scope -> scope.stream()
                        .flatMap(owner -> declaredIn(owner).stream())
                        .filter(method -> method.reads() == reads
                                && method.custom().name().equals(type.name()))
                        .toList())
                .filter(list -> !list.isEmpty())
                .findFirst()
                .orElse(List.of());
        found.put(key, methods);
        return methods;
    }

    private List<Method> declaredIn(TypeElement owner) {
        return byClass.computeIfAbsent(
                owner,
                unused -> annotated(owner).stream()
                        .filter(method -> fault(reading.compilation, method) == null)
                        .map(method -> method(reading.compilation, method))
                        .toList());
    }

    @Nullable
    Definition read(JavaType type, boolean input, Site site) {
        List<Method> methods = candidates(type, input);
        Method method = methods.get(0);
        if (methods.size() > 1) {
            reading.report.add(
                    site,
                    Message.BAD_CONVERTER,
                    method + " and " + methods.get(1) + " both convert " + type
                            + ". Remove one, or declare the one that is meant in the tool's class");
        }
        touch(method, site);
        if (!input) {
            return define(reading, type, "", method.wire(), null, method.call(), method.throwsThrowable(), site);
        }
        Method back = candidates(type, false).stream()
                .filter(each ->
                        each.wire().name().box().equals(method.wire().name().box()))
                .findFirst()
                .orElse(null);
        if (back != null) {
            touch(back, site);
        }
        String description = PropertyReader.description(method.wire().marks(), "");
        return define(
                reading,
                type,
                description,
                method.wire(),
                method.call(),
                back == null ? null : back.call(),
                method.throwsThrowable() || (back != null && back.throwsThrowable()),
                site);
    }

    private void touch(Method method, Site site) {
        if (reading.touch(Compilation.owner(method.element()), site)) {
            reading.touch(method.element(), site);
        }
    }

    static @Nullable Definition define(
            Reading reading,
            JavaType type,
            String description,
            JavaType wire,
            @Nullable CodeBlock fromWire,
            @Nullable CodeBlock toWire,
            boolean throwsThrowable,
            Site site) {
        if (wire.name().equals(type.name())) {
            reading.shapes.unsupported(type, fromWire != null, site, "it would travel as itself");
            return null;
        }
        Shape shape = reading.shapes.read(wire, fromWire != null, site);
        return new Definition.Converted(
                type.name(), description, wire.name().box(), shape, fromWire, toWire, throwsThrowable);
    }
}

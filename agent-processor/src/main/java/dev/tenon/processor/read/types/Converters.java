package dev.tenon.processor.read.types;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.foreign.Wrappers;
import dev.tenon.processor.lang.Compilation;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Snippet;
import dev.tenon.processor.read.Declared;
import dev.tenon.processor.read.Known;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.read.beans.PropertyReader;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds the {@code @Converter} methods for a type. Of a converter's two types, the plainer is the one on the wire. */
public final class Converters {
    /** A type that is plainer than this is never the one that a converter is for. */
    private static final int LEAST_CUSTOM = 3;

    /** With {@code reads}, the method makes the user's type from the wire's. */
    record Method(ExecutableElement element, JavaType custom, JavaType wire, boolean reads) {
        Snippet call() {
            return Snippet.calling(
                    ClassName.get(Compilation.owner(element)),
                    element.getSimpleName().toString());
        }

        boolean throwsThrowable() {
            return new Declared(element, JavaType.of(Compilation.owner(element))).throwsThrowable();
        }

        @Override
        public String toString() {
            return Compilation.owner(element).getSimpleName() + "." + element.getSimpleName();
        }
    }

    private final ShapeReader shapes;
    private final Reading reading;
    private final Map<TypeElement, List<Method>> byClass = new HashMap<>();
    private final Map<String, List<List<Method>>> scopesByType = new HashMap<>();

    Converters(ShapeReader shapes) {
        this.shapes = shapes;
        this.reading = shapes.reading();
    }

    /** Reports the converters of a class that could never apply. */
    public static void check(Compilation compilation, TypeElement owner, Report report) {
        for (ExecutableElement method : annotated(owner)) {
            String fault = fault(compilation, method);
            if (fault != null) {
                report.add(Site.of(method, method.getSimpleName().toString()), Notice.BAD_CONVERTER, fault);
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
                || method.getParameters().size() != 1
                || method.getReturnType().getKind() == TypeKind.VOID) {
            return "make it static and not private, with one parameter and a result";
        }
        Method read = method(compilation, method);
        int custom = plainness(compilation, read.custom());
        boolean isClear = custom != plainness(compilation, read.wire()) || isUnwrapped(read.wire());
        if (!isClear || custom < LEAST_CUSTOM) {
            return "it is unclear which of " + read.wire() + " and " + read.custom()
                    + " is the JSON form. Convert between a class of your own and something plainer, such as a String or a record";
        }
        if (!variablesIn(read.custom()).containsAll(variablesIn(read.wire()))) {
            return read.wire() + " has a type variable that " + read.custom() + " does not decide";
        }
        return null;
    }

    private static List<TypeName> variablesIn(JavaType type) {
        if (type.form() == JavaType.Form.VARIABLE) {
            return List.of(type.raw());
        }
        return type.parts().stream().flatMap(part -> variablesIn(part).stream()).toList();
    }

    private static Method method(Compilation compilation, ExecutableElement element) {
        JavaType owner = JavaType.of(Compilation.owner(element));
        JavaType from = compilation.parameterType(element, 0, owner);
        JavaType to = compilation.typeOf(element, owner);
        if (from.form() == JavaType.Form.VARIABLE && !variablesIn(to).contains(from.raw())) {
            from = bounds(compilation, element).getOrDefault(from.raw(), from);
        }
        int given = plainness(compilation, from);
        boolean leadsToWrapper = given >= LEAST_CUSTOM && isUnwrapped(to);
        boolean reads = given < plainness(compilation, to) && !leadsToWrapper;
        return reads ? new Method(element, to, from, true) : new Method(element, from, to, false);
    }

    private static Map<TypeName, JavaType> bounds(Compilation compilation, ExecutableElement method) {
        Map<TypeName, JavaType> bounds = new HashMap<>();
        for (TypeParameterElement variable : method.getTypeParameters()) {
            bounds.put(TypeVariableName.get(variable.getSimpleName().toString()), compilation.boundOf(variable));
        }
        return bounds;
    }

    private static boolean isUnwrapped(JavaType type) {
        return Wrappers.find(type).isPresent();
    }

    private static int plainness(Compilation compilation, JavaType type) {
        Scalar scalar = Scalar.of(type.className());
        if (scalar != null && scalar != Scalar.BYTES) {
            if (scalar == Scalar.STRING) {
                return 0;
            }
            return scalar.isFormatted() && scalar != Scalar.CHAR ? LEAST_CUSTOM : 1;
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

    /** The converters for this very type. More than one is a mistake. */
    List<Method> forType(JavaType type, boolean reads) {
        return nearest(type, method -> {
            boolean isGeneric = !variablesIn(method.custom()).isEmpty();
            boolean fits = isGeneric || method.custom().name().equals(type.name());
            return method.reads() == reads && fits ? bound(method, type) : Optional.empty();
        });
    }

    /** The converters that write the nearest of a type's supertypes that has any. */
    List<Method> forSupertype(JavaType type) {
        if (type.form() != JavaType.Form.DECLARED || scopes(type).isEmpty()) {
            return List.of();
        }
        List<JavaType> supertypes = new ArrayList<>(type.hierarchy());
        supertypes.add(JavaType.of(requireNonNull(reading.find("java.lang.Object"))));
        return supertypes.stream()
                .map(parent -> nearest(type, method -> method.reads() ? Optional.empty() : bound(method, parent)))
                .filter(methods -> !methods.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** The method with its type variables replaced, if it can take or give this type. */
    private Optional<Method> bound(Method method, JavaType type) {
        Map<TypeName, JavaType> bindings = new HashMap<>();
        if (!method.custom().matches(type, bindings)) {
            return Optional.empty();
        }
        boolean isWithinBounds = bounds(reading.compilation, method.element()).entrySet().stream()
                .allMatch(bound -> bound.getValue().is("java.lang.Object")
                        || bindings.getOrDefault(bound.getKey(), bound.getValue())
                                .extendsAny(bound.getValue().className()));
        return Optional.of(new Method(method.element(), type, method.wire().with(bindings), method.reads()))
                .filter(unused -> isWithinBounds);
    }

    private List<Method> nearest(JavaType type, Function<Method, Optional<Method>> choice) {
        if (type.form() != JavaType.Form.DECLARED) {
            return List.of();
        }
        return scopes(type).stream()
                .map(scope -> scope.stream()
                        .flatMap(method -> choice.apply(method).stream())
                        .toList())
                .filter(methods -> !methods.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Those that have converters, the nearest first: the tools' class, the type itself, then the module. */
    private List<List<Method>> scopes(JavaType type) {
        return scopesByType.computeIfAbsent(type.className(), unused -> {
            List<List<Method>> scopes = new ArrayList<>();
            JavaType.of(reading.subject).hierarchy().forEach(each -> scopes.add(declaredIn(each.declaration())));
            scopes.add(declaredIn(type.declaration()));
            scopes.add(reading.surroundings.converterClasses().stream()
                    .map(reading::find)
                    .filter(Objects::nonNull)
                    .flatMap(owner -> declaredIn(owner).stream())
                    .toList());
            scopes.removeIf(List::isEmpty);
            return scopes;
        });
    }

    private List<Method> declaredIn(TypeElement owner) {
        return byClass.computeIfAbsent(
                owner,
                unused -> annotated(owner).stream()
                        .filter(method -> fault(reading.compilation, method) == null)
                        .map(method -> method(reading.compilation, method))
                        .toList());
    }

    /** Reads one use of a type that these converters apply to. */
    Shape read(List<Method> methods, JavaType declared, boolean input, Site site) {
        JavaType type = ShapeReader.definedAs(declared).without(Jackson.FORMAT).without(Jackson.UNWRAPPED);
        Shape shape =
                shapes.table.define(shapes.keyOf(type, input), type, site, () -> define(methods, type, input, site));
        return shapes.usedAs(declared, type.name(), shape);
    }

    private @Nullable Definition define(List<Method> methods, JavaType type, boolean input, Site site) {
        Method method = methods.get(0);
        if (methods.size() > 1) {
            reading.report.add(
                    site,
                    Notice.BAD_CONVERTER,
                    method + " and " + methods.get(1) + " both convert " + type
                            + ". Remove one, or declare the one that is meant in the tool's class");
        }
        touch(method, site);
        if (type.isRaw()) {
            reading.touchRawType();
        }
        JavaType wire = method.wire();
        Method back = input ? wayBack(type, wire) : method;
        if (back != null) {
            touch(back, site);
        }
        return new Definition.Converted(
                type.name(),
                input ? PropertyReader.description(wire.marks(), "") : "",
                wire.name().box(),
                shapes.readInConverter(wire.plus(type.marks()), input, site),
                input ? method.call().on("value") : null,
                back == null ? null : back.call().on("value"),
                true,
                method.throwsThrowable() || (back != null && back.throwsThrowable()));
    }

    private @Nullable Method wayBack(JavaType type, JavaType wire) {
        return forType(type, false).stream()
                .filter(each -> each.wire().name().box().equals(wire.name().box()))
                .findFirst()
                .orElse(null);
    }

    void touch(Method method, Site site) {
        if (reading.touch(Compilation.owner(method.element()), site)) {
            reading.touch(method.element(), site);
        }
    }
}

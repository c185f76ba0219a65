package dev.tenon.processor.lang;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/**
 * A use of a type, with its type variables replaced and its annotations kept, which the compilers' own substitution
 * does not promise.
 *
 * @param raw the primitive, class or variable
 * @param parts type arguments, an array's component, or a wildcard's bound
 */
public record JavaType(Form form, TypeName raw, @Nullable TypeElement element, List<JavaType> parts, Marks marks) {
    /** The bare wildcard. */
    public static final JavaType UNKNOWN = new JavaType(Form.UNBOUNDED, ClassName.OBJECT, null, List.of(), Marks.NONE);

    /** The kinds of type. */
    public enum Form {
        PRIMITIVE,
        DECLARED,
        ARRAY,
        EXTENDS,
        SUPER,
        UNBOUNDED,
        VARIABLE
    }

    /** A class with its own type variables as arguments. */
    public static JavaType of(TypeElement element) {
        return of(element.asType(), Map.of(), path -> Marks.NONE, "").withMarks(Marks.NONE);
    }

    /** The annotations that the compiler hides are looked up by their path, written as the class file has it. */
    static JavaType of(TypeMirror mirror, Map<String, JavaType> bindings, Function<String, Marks> hidden, String path) {
        Marks marks = Marks.of(mirror).plus(hidden.apply(path));
        switch (mirror.getKind()) {
            case ERROR -> throw new NotYet(mirror.toString());
            case ARRAY -> {
                JavaType component = of(((ArrayType) mirror).getComponentType(), bindings, hidden, path + "[");
                return new JavaType(Form.ARRAY, TypeName.VOID, null, List.of(component), marks);
            }
            case DECLARED -> {
                TypeElement element = (TypeElement) ((DeclaredType) mirror).asElement();
                List<JavaType> arguments = new ArrayList<>();
                for (TypeMirror argument : ((DeclaredType) mirror).getTypeArguments()) {
                    arguments.add(of(argument, bindings, hidden, path + arguments.size() + ";"));
                }
                return new JavaType(Form.DECLARED, ClassName.get(element), element, List.copyOf(arguments), marks);
            }
            case WILDCARD -> {
                WildcardType wildcard = (WildcardType) mirror;
                TypeMirror bound =
                        wildcard.getExtendsBound() != null ? wildcard.getExtendsBound() : wildcard.getSuperBound();
                Form form =
                        bound == null ? Form.UNBOUNDED : wildcard.getExtendsBound() != null ? Form.EXTENDS : Form.SUPER;
                return new JavaType(
                        form,
                        ClassName.OBJECT,
                        null,
                        bound == null ? List.of() : List.of(of(bound, bindings, hidden, path + "*")),
                        marks);
            }
            case TYPEVAR -> {
                String name =
                        ((TypeVariable) mirror).asElement().getSimpleName().toString();
                JavaType bound = bindings.get(name);
                return bound != null
                        ? bound.plus(marks)
                        : new JavaType(
                                Form.VARIABLE,
                                com.palantir.javapoet.TypeVariableName.get(name),
                                null,
                                List.of(),
                                marks);
            }
            default -> {
                return new JavaType(Form.PRIMITIVE, TypeName.get(mirror), null, List.of(), marks);
            }
        }
    }

    public TypeName name() {
        return switch (form) {
            case ARRAY -> ArrayTypeName.of(part(0).name());
            case EXTENDS -> WildcardTypeName.subtypeOf(part(0).name());
            case SUPER -> WildcardTypeName.supertypeOf(part(0).name());
            case UNBOUNDED -> WildcardTypeName.subtypeOf(Object.class);
            case DECLARED ->
                parts.isEmpty()
                        ? raw
                        : ParameterizedTypeName.get(
                                (ClassName) raw,
                                parts.stream().map(JavaType::name).toArray(TypeName[]::new));
            case PRIMITIVE, VARIABLE -> raw;
        };
    }

    /** The type with a wildcard for every type argument, which can be named without a warning or a cast. */
    public TypeName reifiable() {
        if (form == Form.ARRAY) {
            return ArrayTypeName.of(part(0).reifiable());
        }
        return withParts(Collections.nCopies(parts.size(), UNKNOWN)).name();
    }

    /** The type as a class literal has it. */
    public TypeName erased() {
        return form == Form.ARRAY ? ArrayTypeName.of(part(0).erased()) : raw;
    }

    /** The qualified name without type arguments, with a primitive named by its box. */
    public String className() {
        return switch (form) {
            case ARRAY -> name().toString();
            case PRIMITIVE -> raw.box().toString();
            default -> raw instanceof ClassName named ? named.canonicalName() : raw.toString();
        };
    }

    public boolean is(String qualifiedName) {
        return form == Form.DECLARED && className().equals(qualifiedName);
    }

    public TypeElement declaration() {
        return requireNonNull(element, "not a class");
    }

    public JavaType part(int index) {
        return parts.get(index);
    }

    public boolean isRaw() {
        return element != null && parts.size() != element.getTypeParameters().size();
    }

    /** A type argument without its wildcard. A raw type's is unknown, and so is one that has only a lower bound. */
    public JavaType argument(int index) {
        return isRaw() || part(index).form == Form.SUPER ? UNKNOWN : part(index).bound();
    }

    public boolean isPrimitive() {
        return form == Form.PRIMITIVE;
    }

    public boolean isVoid() {
        return name().equals(TypeName.VOID) || is("java.lang.Void") || is("kotlin.Unit");
    }

    public boolean extendsAny(String... qualifiedNames) {
        return element != null && isOrExtends(element, List.of(qualifiedNames));
    }

    /** It is asked of every type many times, so it builds no {@link #hierarchy}. */
    private static boolean isOrExtends(TypeElement type, List<String> names) {
        if (names.contains(type.getQualifiedName().toString())) {
            return true;
        }
        List<TypeMirror> parents = new ArrayList<>(type.getInterfaces());
        parents.add(type.getSuperclass());
        for (TypeMirror parent : parents) {
            if (parent.getKind() == TypeKind.ERROR) {
                throw new NotYet(parent.toString());
            }
            if (parent instanceof DeclaredType declared
                    && declared.asElement() instanceof TypeElement above
                    && !above.getQualifiedName().contentEquals("java.lang.Object")
                    && isOrExtends(above, names)) {
                return true;
            }
        }
        return false;
    }

    /** Whether this pattern can stand for a type. If so, the bindings get what its variables would stand for. */
    public boolean matches(JavaType actual, Map<TypeName, JavaType> bindings) {
        if (form == Form.VARIABLE) {
            JavaType earlier = bindings.putIfAbsent(raw, actual.bound());
            return earlier == null || earlier.name().equals(actual.bound().name());
        } else if (form == Form.UNBOUNDED) {
            return true;
        } else if (form == Form.EXTENDS) {
            JavaType limit = part(0);
            JavaType given = actual.bound();
            return limit.matches(given.asSuper(limit.className()).orElse(given), bindings);
        }
        return form == actual.form
                && raw.equals(actual.raw)
                && (isRaw() || parts.size() == actual.parts.size())
                && IntStream.range(0, parts.size()).allMatch(i -> part(i).matches(actual.part(i), bindings));
    }

    /** This type with its variables replaced. */
    public JavaType with(Map<TypeName, JavaType> bindings) {
        return form == Form.VARIABLE
                ? bindings.getOrDefault(raw, this).plus(marks)
                : withParts(parts.stream().map(part -> part.with(bindings)).toList());
    }

    /** A wildcard's bound, or this. */
    public JavaType bound() {
        return form == Form.EXTENDS || form == Form.SUPER ? part(0).plus(marks) : this;
    }

    public JavaType plus(Marks more) {
        return withMarks(marks.plus(more));
    }

    public JavaType without(String annotation) {
        return withMarks(marks.filter(mark -> !mark.type().equals(annotation)));
    }

    public JavaType withMarks(Marks newMarks) {
        return new JavaType(form, raw, element, parts, newMarks);
    }

    public JavaType withParts(List<JavaType> newParts) {
        return new JavaType(form, raw, element, newParts, marks);
    }

    /** Adds the annotations of another use, at every depth at which it is of the same class. */
    public JavaType mergedWith(JavaType other) {
        if (!className().equals(other.className()) || parts.size() != other.parts.size()) {
            return plus(other.marks);
        }
        return withParts(IntStream.range(0, parts.size())
                        .mapToObj(i -> part(i).mergedWith(other.part(i)))
                        .toList())
                .plus(other.marks);
    }

    /** What the class's type variables stand for. Those of a raw type stand for anything. */
    Map<String, JavaType> bindings() {
        Map<String, JavaType> bindings = new HashMap<>();
        for (int i = 0; element != null && i < element.getTypeParameters().size(); i++) {
            bindings.put(element.getTypeParameters().get(i).getSimpleName().toString(), isRaw() ? UNKNOWN : part(i));
        }
        return bindings;
    }

    /** This class and all above it but {@code Object}, each once: the classes from here up, then the interfaces. */
    public List<JavaType> hierarchy() {
        List<JavaType> found = new ArrayList<>(element == null ? List.of() : List.of(this));
        for (int i = 0; i < found.size(); i++) {
            found.get(i).addSuper(found.get(i).declaration().getSuperclass(), found);
        }
        for (int i = 0; i < found.size(); i++) {
            for (TypeMirror parent : found.get(i).declaration().getInterfaces()) {
                found.get(i).addSuper(parent, found);
            }
        }
        return found;
    }

    private void addSuper(TypeMirror mirror, List<JavaType> found) {
        if (mirror.getKind() != TypeKind.NONE) {
            JavaType parent = of(mirror, bindings(), path -> Marks.NONE, "");
            if (!parent.is("java.lang.Object") && found.stream().noneMatch(each -> each.is(parent.className()))) {
                found.add(parent);
            }
        }
    }

    public Optional<JavaType> asSuper(String qualifiedName) {
        if (!extendsAny(qualifiedName)) {
            return Optional.empty();
        }
        return hierarchy().stream().filter(each -> each.is(qualifiedName)).findFirst();
    }

    /** The type as a programmer would say it, without packages. */
    @Override
    public String toString() {
        return name().toString().replaceAll("(?<![\\w.])(?:[a-z_]\\w*\\.)+", "");
    }
}

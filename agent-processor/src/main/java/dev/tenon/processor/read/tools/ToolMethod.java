package dev.tenon.processor.read.tools;

import dev.tenon.processor.lang.Compilation;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.lang.SourceNotes;
import dev.tenon.processor.read.Declared;
import dev.tenon.processor.read.Known;
import dev.tenon.processor.read.beans.PropertyReader;
import dev.tenon.processor.read.constraints.ConstraintReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** A method that is a tool of some class, with the class in its hierarchy that annotates it. */
public record ToolMethod(ExecutableElement element, JavaType owner, Mark tool, TypeElement subject) {

    /** The tools that a class declares or inherits, each once, those of supertypes first. */
    public static List<ToolMethod> of(Compilation compilation, TypeElement type) {
        List<ToolMethod> found = new ArrayList<>();
        Map<String, List<ExecutableElement>> nearer = new HashMap<>();
        for (JavaType owner : JavaType.of(type).hierarchy()) {
            List<ToolMethod> own = new ArrayList<>();
            for (ExecutableElement method : ElementFilter.methodsIn(
                    owner.className().startsWith("java.") ? List.of() : compilation.members(owner.declaration()))) {
                boolean notInherited = !owner.declaration().equals(type)
                        && owner.declaration().getKind().isInterface()
                        && method.getModifiers().contains(Modifier.STATIC);
                if (Marks.isOn(method, Known.TOOL) && !notInherited) {
                    List<ExecutableElement> namesakes =
                            nearer.computeIfAbsent(method.getSimpleName().toString(), unused -> new ArrayList<>());
                    if (namesakes.stream()
                            .noneMatch(other -> compilation.elements().overrides(other, method, type)
                                    || compilation.elements().hides(other, method))) {
                        own.add(new ToolMethod(
                                method, owner, Marks.of(method).find(Known.TOOL).orElseThrow(), type));
                    }
                    namesakes.add(method);
                }
            }
            found.addAll(0, own);
        }
        return found;
    }

    public String name() {
        return tool.text("name").isEmpty() ? element.getSimpleName().toString() : tool.text("name");
    }

    boolean isStatic() {
        return element.getModifiers().contains(Modifier.STATIC);
    }

    /** This method with those that override it and those that any of them overrides, nearest to the subject first. */
    List<Declared> declarations(Compilation compilation) {
        List<Declared> namesakes = new ArrayList<>();
        for (JavaType type : JavaType.of(subject).hierarchy()) {
            if (type.declaration().equals(owner.declaration())) {
                namesakes.add(new Declared(element, owner));
            } else if (!type.className().startsWith("java.")) {
                ElementFilter.methodsIn(type.declaration().getEnclosedElements()).stream()
                        .filter(other -> other.getSimpleName().equals(element.getSimpleName()))
                        .forEach(other -> namesakes.add(new Declared(other, type)));
            }
        }
        BiPredicate<ExecutableElement, ExecutableElement> standsFor =
                (one, other) -> one.equals(other) || compilation.elements().overrides(one, other, subject);
        return namesakes.stream()
                .filter(other -> namesakes.stream()
                        .map(Declared::executable)
                        .anyMatch(each -> standsFor.test(each, element) && standsFor.test(each, other.executable())))
                .toList();
    }

    /** The annotations of all the method's declarations, the nearest first. */
    Marks marks(Compilation compilation) {
        return declarations(compilation).stream()
                .map(each -> Marks.of(each.element()))
                .reduce(Marks.NONE, Marks::plus);
    }

    /** Each with the annotations that it has in any of the method's declarations. */
    List<JavaType> parameterTypes(Compilation compilation) {
        List<Declared> declarations = declarations(compilation);
        return IntStream.range(0, element.getParameters().size())
                .mapToObj(i -> merged(
                        compilation.parameterType(element, i, owner),
                        declarations.stream()
                                .map(each -> compilation.parameterType(each.executable(), i, each.owner()))))
                .toList();
    }

    /** Where the tool itself demands a value, that outranks another declaration's {@code @Nullable}. */
    private static JavaType merged(JavaType own, Stream<JavaType> others) {
        JavaType all = others.reduce(own, JavaType::mergedWith);
        return ConstraintReader.demandsValue(own.marks()) && !own.marks().isNullable()
                ? all.withMarks(all.marks().filter(mark -> !mark.simpleName().equals("Nullable")))
                : all;
    }

    /** The keys that a model may send. */
    public List<String> keys(Compilation compilation, SourceNotes notes) {
        List<String> names = notes.parameterNames(element);
        List<JavaType> types = parameterTypes(compilation);
        return IntStream.range(0, names.size())
                .boxed()
                .flatMap(i -> {
                    JavaType type = types.get(i);
                    return type.is(Known.TOOL_CONTEXT) || type.marks().has(Known.FROM_CONTEXT)
                            ? Stream.empty()
                            : Stream.of(PropertyReader.key(type.marks(), names.get(i)));
                })
                .toList();
    }

    @Override
    public String toString() {
        return owner.declaration().getSimpleName() + "."
                + element.toString().replaceAll("(?<![\\w.])(?:[a-z_]\\w*\\.)+", "");
    }
}

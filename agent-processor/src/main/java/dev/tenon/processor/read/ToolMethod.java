package dev.tenon.processor.read;

import dev.tenon.processor.lang.Compilation;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.lang.SourceNotes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** A method that is a tool of some class, with the class in its hierarchy that annotates it. */
public record ToolMethod(ExecutableElement element, JavaType owner, Mark tool) {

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
                                method, owner, Marks.of(method).find(Known.TOOL).orElseThrow()));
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

    /** The keys that a model may send. */
    public List<String> keys(Compilation compilation, SourceNotes notes) {
        List<String> names = notes.parameterNames(element);
        return IntStream.range(0, names.size())
                .boxed()
                .flatMap(i -> {
                    JavaType type = compilation.parameterType(element, i, owner);
                    return type.is(Known.TOOL_CONTEXT)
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

package dev.tenon.processor.read.tools;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.tenon.processor.lang.Compilation;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Home;
import dev.tenon.processor.model.ToolsetModel;
import dev.tenon.processor.read.Known;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Reads a class whose {@code @Toolset} joins the toolboxes of others. */
public final class ToolsetReader {
    private ToolsetReader() {}

    public static boolean applies(TypeElement type) {
        return !listed(type).isEmpty();
    }

    private static List<String> listed(TypeElement type) {
        return Marks.isOn(type, Known.TOOLSET)
                ? Marks.of(type).find(Known.TOOLSET).orElseThrow().list("value", String.class)
                : List.of();
    }

    /** The classes with tools that a class stands for: itself, or all that it lists, however indirectly. */
    public static List<TypeElement> leaves(Compilation compilation, TypeElement type) {
        List<TypeElement> leaves = new ArrayList<>();
        addLeaves(compilation, type, new HashSet<>(), leaves);
        return leaves;
    }

    private static void addLeaves(
            Compilation compilation, TypeElement type, Set<TypeElement> open, List<TypeElement> leaves) {
        if (!applies(type) || !open.add(type)) {
            leaves.add(type);
            return;
        }
        for (String name : listed(type)) {
            // A primitive or an array is no class with tools, and is reported as its lister.
            addLeaves(compilation, Objects.requireNonNullElse(compilation.find(name, type), type), open, leaves);
        }
        open.remove(type);
    }

    /** The predicate tells whether the toolbox of a class in this compilation needs a {@code ResultWriter}. */
    public static ToolsetModel read(Reading reading, Predicate<TypeElement> needsWriter) {
        Site site = reading.site();
        if (!ToolMethod.of(reading.compilation, reading.subject).isEmpty()) {
            reading.report.add(
                    site,
                    Notice.BAD_TOOLSET,
                    "a class that lists others cannot have tools too. Move them to a class of their own, and list that");
        }
        if (Marks.isOn(reading.subject, Known.UNTRUSTED)) {
            // Each joined class has a toolbox and a manifest of its own, which this label cannot reach.
            reading.report.add(
                    site,
                    Notice.BAD_TOOLSET,
                    "@Untrusted on a class that lists others does not reach their tools. Put it on the joined classes, or on their tools");
        }
        List<ToolsetModel.Part> parts = new ArrayList<>();
        Map<String, ToolMethod> byName = new HashMap<>();
        for (TypeElement leaf : leaves(reading.compilation, reading.subject)) {
            List<ToolMethod> methods = ToolMethod.of(reading.compilation, leaf);
            if (reading.touch(leaf, site) && !hasToolbox(reading.compilation, leaf, methods)) {
                reading.report.add(
                        site,
                        Notice.BAD_TOOLSET,
                        leaf.getSimpleName()
                                + " has no toolbox to join. List only classes that are not generic and have a @Tool method or a bare @Toolset, compiled with Tenon's processor");
            }
            for (ToolMethod method : methods) {
                ToolMethod other = byName.putIfAbsent(method.name(), method);
                if (other != null) {
                    reading.report.add(
                            site.then(null, method.toString()),
                            Notice.DUPLICATE_NAME,
                            method.name(),
                            other,
                            "@Tool(name = ...)");
                }
            }
            if (reading.report.errors() == 0) {
                parts.add(part(reading, leaf, methods, needsWriter));
            }
        }
        return new ToolsetModel(reading.home(), parts, byName.size());
    }

    private static ToolsetModel.Part part(
            Reading reading, TypeElement leaf, List<ToolMethod> methods, Predicate<TypeElement> needsWriter) {
        ClassName source = ClassName.get(leaf);
        TypeName target = methods.stream().allMatch(ToolMethod::isStatic)
                ? null
                : JavaType.of(leaf).reifiable();
        if (reading.compilation.isSource(leaf)) {
            return new ToolsetModel.Part(source, target, true, needsWriter.test(leaf));
        }
        TypeElement toolbox = requireNonNull(
                reading.compilation.find(Home.generated(source, "Toolbox").canonicalName(), leaf));
        int withoutWriter = target == null ? 0 : 1;
        List<Integer> arities = ElementFilter.methodsIn(toolbox.getEnclosedElements()).stream()
                .filter(method -> method.getSimpleName().contentEquals("of"))
                .map(method -> method.getParameters().size())
                .toList();
        return new ToolsetModel.Part(
                source, target, arities.contains(withoutWriter + 1), !arities.contains(withoutWriter));
    }

    private static boolean hasToolbox(Compilation compilation, TypeElement type, List<ToolMethod> methods) {
        if (!compilation.isSource(type)) {
            return compilation.find(
                            Home.generated(ClassName.get(type), "Toolbox").canonicalName(), type)
                    != null;
        }
        return !methods.isEmpty()
                && !applies(type)
                && type.getTypeParameters().isEmpty()
                && (Marks.isOn(type, Known.TOOLSET)
                        || methods.stream()
                                .anyMatch(method -> method.owner().declaration().equals(type)));
    }
}

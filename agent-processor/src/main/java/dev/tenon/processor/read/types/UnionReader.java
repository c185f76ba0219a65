package dev.tenon.processor.read.types;

import com.palantir.javapoet.TypeName;
import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.lang.NotYet;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.read.Lens;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.read.TypeFacts;
import dev.tenon.processor.read.beans.StructReader;
import dev.tenon.processor.read.beans.Subclasses;
import dev.tenon.processor.read.beans.Tag;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/** Reads a sealed type, or one with {@code @JsonSubTypes}, as a closed set of cases. */
final class UnionReader {
    private final ShapeReader shapes;
    private final TypeFacts facts;
    private final Reading reading;
    private final @Nullable Mark info;
    /** Each case with the names that {@code @JsonSubTypes} gives it, if any. */
    private final Map<TypeElement, Set<String>> subtypes = new LinkedHashMap<>();

    UnionReader(ShapeReader shapes, TypeFacts facts) {
        this.shapes = shapes;
        this.facts = facts;
        this.reading = facts.reading;
        this.info = facts.marks.find(Jackson.TYPE_INFO).orElse(null);
        collect(facts.declaration(), namesInParents(), new HashSet<>());
    }

    /** Jackson also tags a result whose declared type is one of the cases. */
    static boolean applies(TypeFacts facts) {
        return isParent(facts.declaration()) || (!facts.input && !facts.isAbstract() && addsNamedTag(facts));
    }

    private static boolean addsNamedTag(TypeFacts facts) {
        return facts.marks
                .find(Jackson.TYPE_INFO)
                .filter(info -> info.text("use").matches("NAME|SIMPLE_NAME")
                        && info.text("include").matches("|PROPERTY")
                        && !info.text("property").isEmpty()
                        && !facts.type.marks().has(Jackson.UNWRAPPED))
                .isPresent();
    }

    /** For a class that is no union. */
    static void warnOfLostTag(TypeFacts facts) {
        boolean hasTag = facts.marks
                .find(Jackson.TYPE_INFO)
                .filter(info -> !info.text("use").matches("NONE|DEDUCTION")
                        && !info.text("include").equals("EXISTING_PROPERTY"))
                .isPresent();
        if (hasTag && !facts.input) {
            facts.reading.report.add(
                    facts.site,
                    Notice.NOT_HONOURED,
                    "@JsonTypeInfo",
                    "To have a tag written, give it use = NAME and a property, and list the cases in @JsonSubTypes");
        }
    }

    /** Why no value of a union can be written, if one of its cases has a form that is all its own. */
    static Optional<String> concealment(ShapeReader shapes, TypeFacts facts) {
        if (!isParent(facts.declaration())) {
            return Optional.empty();
        }
        for (TypeElement subtype : new UnionReader(shapes, facts).subtypes.keySet()) {
            TypeFacts own = facts.ofRelative(subtype);
            String narrower = Jackson.text(own.marks, "JsonSerialize", "as");
            Optional<String> reason = Subclasses.concealment(facts, own);
            if (reason.isPresent() && subtype.getKind() != ElementKind.ENUM) {
                return reason;
            } else if (!own.type.is(narrower) && own.type.extendsAny(narrower)) {
                return Optional.of("@JsonSerialize writes its case " + own.type + " as another class");
            }
        }
        return Optional.empty();
    }

    /** The names that the classes above give this one, if it is a case itself. */
    private List<String> namesInParents() {
        return facts.marks.findAll(Jackson.SUB_TYPES).stream()
                .flatMap(mark -> mark.list("value", Mark.class).stream())
                .filter(listed -> !isParent(facts.declaration()) && facts.type.is(listed.text("value")))
                .flatMap(listed -> names(listed).stream())
                .toList();
    }

    private static List<String> names(Mark listed) {
        return Stream.concat(Stream.of(listed.text("name")), listed.list("names", String.class).stream())
                .filter(name -> !name.isEmpty())
                .toList();
    }

    static boolean isParent(TypeElement type) {
        return type.getKind() != ElementKind.ENUM
                && (type.getModifiers().contains(Modifier.SEALED) || Marks.isOn(type, Jackson.SUB_TYPES));
    }

    @Nullable
    Definition read(Lens lens) {
        facts.warn();
        warnOfOtherStyles();
        Set<String> classes = subtypes.keySet().stream()
                .map(subtype -> subtype.getQualifiedName().toString())
                .collect(Collectors.toCollection(TreeSet::new));
        String key = info == null || info.text("property").isEmpty() ? "type" : info.text("property");
        List<Definition.Case> cases = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        subtypes.forEach((subtype, listed) -> instantiate(subtype).ifPresent(type -> {
            List<String> names = listed.isEmpty() ? List.of(ownName(subtype)) : List.copyOf(listed);
            Tag tag = new Tag(key, names.get(0), info != null, info != null && info.flag("visible"), classes);
            Site site =
                    reading.step(facts.site, subtype, subtype.getSimpleName().toString());
            cases.add(readCase(type, lens, tag, names.subList(1, names.size()), site));
            for (String name : names) {
                if (!taken.add(name)) {
                    reading.report.add(
                            site,
                            Notice.BAD_SUBTYPES,
                            facts.type,
                            "two are named " + name + ". Rename one with @JsonTypeName");
                }
            }
        }));
        if (cases.isEmpty()) {
            facts.unsupported("it has no concrete subtype");
            return null;
        }
        return new Definition.Union(facts.type.name(), facts.input, facts.description(), key, List.copyOf(cases));
    }

    private static String ownName(TypeElement subtype) {
        String annotated = Marks.of(subtype).text(Jackson.TYPE_NAME, "value");
        return annotated.isEmpty() ? subtype.getSimpleName().toString() : annotated;
    }

    private void warnOfOtherStyles() {
        if (info != null
                && !(info.text("use").matches("NAME|SIMPLE_NAME")
                        && info.text("include").matches("|PROPERTY|EXISTING_PROPERTY")
                        && !info.has("defaultImpl"))) {
            reading.report.add(
                    facts.site,
                    Notice.NOT_HONOURED,
                    "@JsonTypeInfo with " + info.values(),
                    "Cases are always told apart by a name in a property");
        } else if (info != null && info.text("property").isEmpty()) {
            reading.report.add(
                    facts.site,
                    Notice.NOT_HONOURED,
                    "Jackson's default key @type",
                    "The key is type unless property = ... gives another");
        }
    }

    private void collect(TypeElement type, List<String> names, Set<TypeElement> seen) {
        if (isParent(type) && seen.add(type)) {
            for (Mark listed : Marks.of(type)
                    .find(Jackson.SUB_TYPES)
                    .map(mark -> mark.list("value", Mark.class))
                    .orElse(List.of())) {
                TypeElement subtype = reading.compilation.find(listed.text("value"), reading.subject);
                if (subtype == null) {
                    throw new NotYet(listed.text("value"));
                }
                collect(subtype, names(listed), seen);
            }
            // Compilers list implicitly permitted classes in different orders.
            type.getPermittedSubclasses().stream()
                    .map(permitted -> (TypeElement) ((DeclaredType) permitted).asElement())
                    .sorted(Comparator.comparing(
                            permitted -> permitted.getQualifiedName().toString()))
                    .forEach(permitted -> collect(permitted, List.of(), seen));
        }
        if (!isParent(type)
                || !(type.getKind().isInterface() || type.getModifiers().contains(Modifier.ABSTRACT))) {
            subtypes.computeIfAbsent(type, unused -> new LinkedHashSet<>()).addAll(names);
        }
    }

    /** Gives a case the type arguments that make it one of this union. A case of other arguments cannot occur. */
    private Optional<JavaType> instantiate(TypeElement subtype) {
        JavaType generic = JavaType.of(subtype);
        JavaType parent = generic.asSuper(facts.type.className()).orElse(null);
        if (parent == null) {
            reading.report.add(
                    facts.site,
                    Notice.BAD_SUBTYPES,
                    facts.type,
                    subtype + " is no subtype of it. Remove that from @JsonSubTypes");
            return Optional.empty();
        }
        Map<TypeName, JavaType> bindings = new HashMap<>();
        return unify(parent, facts.type, bindings)
                ? Optional.of(generic.withParts(generic.parts().stream()
                        .map(variable -> bindings.getOrDefault(variable.raw(), variable))
                        .toList()))
                : Optional.empty();
    }

    private static boolean unify(JavaType pattern, JavaType actual, Map<TypeName, JavaType> bindings) {
        if (pattern.form() == JavaType.Form.VARIABLE) {
            bindings.put(pattern.raw(), actual);
            return true;
        }
        return pattern.raw().equals(actual.raw())
                && IntStream.range(
                                0,
                                Math.min(pattern.parts().size(), actual.parts().size()))
                        .allMatch(i -> unify(pattern.part(i), actual.part(i), bindings));
    }

    private Definition.Case readCase(JavaType type, Lens lens, Tag tag, List<String> aliases, Site site) {
        String key = shapes.keyOf(type.withMarks(facts.type.marks()), facts.input) + JsonText.compact(tag.toString());
        if (type.declaration().getKind() == ElementKind.ENUM) {
            reading.report.add(
                    site,
                    Notice.BAD_SUBTYPES,
                    facts.type,
                    type + " is an enum, which has no field for its tag. Wrap it in a record");
        } else if (reading.touch(type.declaration(), site)) {
            shapes.table.define(
                    key,
                    type,
                    site,
                    () -> StructReader.read(new TypeFacts(shapes, type, facts.input, site), lens, tag));
        }
        return new Definition.Case(tag.value(), aliases, key, type.hierarchy().size());
    }
}

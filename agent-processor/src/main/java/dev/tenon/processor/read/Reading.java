package dev.tenon.processor.read;

import com.palantir.javapoet.ClassName;
import dev.tenon.processor.foreign.Frameworks;
import dev.tenon.processor.foreign.Unhonoured;
import dev.tenon.processor.lang.Compilation;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.lang.NotYet;
import dev.tenon.processor.lang.Reach;
import dev.tenon.processor.lang.SourceNotes;
import dev.tenon.processor.model.Home;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.read.constraints.ConstraintReader;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** What all readers share while one class is read for generation. */
public final class Reading {
    private static final List<String> JAVA_LANG = List.of(
            "String",
            "Object",
            "Override",
            "SuppressWarnings",
            "Exception",
            "Throwable",
            "Error",
            "IllegalArgumentException",
            "Boolean",
            "Byte",
            "Short",
            "Integer",
            "Long",
            "Float",
            "Double",
            "Character",
            "Iterable");

    public final Compilation compilation;
    public final Report report;
    public final TypeElement subject;
    public final SourceNotes notes;
    public final Surroundings surroundings;

    final Reach untrusted;
    final Reach destinations;
    private final PackageElement home;
    private final Map<String, Boolean> presentClasses = new HashMap<>();
    private final Set<String> suppressions = new TreeSet<>();
    private final List<Default> defaults = new ArrayList<>();

    /** A default as it was written, to be checked once every type is known. */
    public record Default(Property property, Site site) {}

    /**
     * What holds for the whole module.
     *
     * @param converterClasses the names of the classes that declare converters
     * @param requiresOnlyDeclared whether a property is required only if it is marked so
     * @param isFirstTry whether another processor may yet add members to classes
     */
    public record Surroundings(Set<String> converterClasses, boolean requiresOnlyDeclared, boolean isFirstTry) {}

    public Reading(Compilation compilation, TypeElement subject, Surroundings surroundings, Report report) {
        this.compilation = compilation;
        this.report = report;
        this.untrusted = new Reach(compilation, Known.UNTRUSTED);
        this.destinations = new Reach(compilation, Known.DESTINATION);
        this.subject = subject;
        this.surroundings = surroundings;
        this.home = compilation.elements().getPackageOf(subject);
        this.notes = new SourceNotes(compilation, JavaType.of(subject));
    }

    /** Returns null if the subject's module has no such class. */
    public @Nullable TypeElement find(String className) {
        return compilation.find(className, subject);
    }

    public boolean has(String className) {
        return presentClasses.computeIfAbsent(className, name -> find(name) != null);
    }

    /** The key is that of the property with these annotations, and empty for anything else. */
    public void warnOfUnhonoured(Marks marks, boolean input, String key, Site site) {
        Unhonoured.among(marks, input, key)
                .forEach(finding -> report.add(site, Notice.NOT_HONOURED, finding.what(), finding.fix()));
    }

    /** Notes that generated code will hold a value of a raw type. */
    public void touchRawType() {
        suppressions.addAll(List.of("rawtypes", "unchecked"));
    }

    public List<Default> defaults() {
        return defaults;
    }

    public Site site() {
        return Site.of(subject, subject.getSimpleName().toString());
    }

    public ConstraintReader constraints(JavaType type, Site site) {
        return new ConstraintReader(compilation, subject, report, type, site);
    }

    public Site step(Site site, @Nullable Element element, String name) {
        return site.then(compilation.anchor(element), name);
    }

    public boolean canReach(Element element) {
        Set<Modifier> modifiers = element.getModifiers();
        return modifiers.contains(Modifier.PUBLIC)
                || (!modifiers.contains(Modifier.PRIVATE)
                        && compilation.elements().getPackageOf(element).equals(home));
    }

    /** Notes that generated code will name an element, and reports if it cannot. */
    public boolean touch(Element element, Site site) {
        if (compilation.elements().isDeprecated(element)) {
            suppressions.addAll(List.of("deprecation", "removal"));
        }
        if (element instanceof TypeElement type
                && !type.getModifiers().contains(Modifier.PUBLIC)
                && !type.getNestingKind().isNested()) {
            suppressions.add("auxiliaryclass");
        }
        if (!canReach(element)) {
            String kind = element.getKind().toString().toLowerCase(Locale.ROOT);
            boolean samePackage = compilation.elements().getPackageOf(element).equals(home);
            report.add(
                    site,
                    Notice.INACCESSIBLE,
                    home.isUnnamed() ? "the unnamed package" : home.getQualifiedName(),
                    "the " + kind + " "
                            + (element.getKind() == ElementKind.CONSTRUCTOR
                                    ? "of " + Compilation.owner(element).getSimpleName()
                                    : element.getSimpleName()),
                    samePackage ? "package-private or public" : "public");
            return false;
        }
        return !(element instanceof TypeElement && element.getEnclosingElement() instanceof TypeElement outer)
                || touch(outer, site);
    }

    /** Checks that a class's members can be read now, and in full. */
    void open(TypeElement type, Site site, boolean needsNullness) {
        if (surroundings.isFirstTry()
                && Stream.concat(Stream.of(type), type.getEnclosedElements().stream())
                        .anyMatch(Frameworks::hasLombok)) {
            // If Lombok runs after us, the members that it adds show only in the next round.
            throw new NotYet("what Lombok adds to " + type);
        }
        if (needsNullness && compilation.mayHideNullness(type)) {
            report.add(site, Notice.LOST_NULLNESS, type.getQualifiedName());
        }
    }

    public Home home() {
        boolean isPublic = true;
        for (Element each = subject; each instanceof TypeElement; each = each.getEnclosingElement()) {
            isPublic &= each.getModifiers().contains(Modifier.PUBLIC);
        }
        ModuleElement module = compilation.elements().getModuleOf(subject);
        boolean modular = module != null && !module.isUnnamed();
        if (modular) {
            suppressions.add("exports");
        }
        boolean hasJspecify = compilation.find("org.jspecify.annotations.Nullable", subject) != null;
        if (hasJspecify) {
            // A field that failed to read is null, and only in.valid() rules that out.
            suppressions.add("NullAway");
        }
        Set<String> shadowed = new TreeSet<>();
        home.getEnclosedElements()
                .forEach(type -> shadowed.add(type.getSimpleName().toString()));
        shadowed.retainAll(JAVA_LANG);
        // ecj warns of every name that it does not know, and of every one that was not needed.
        Set<String> suppressed = compilation.isEcj() ? Set.of("all") : suppressions;
        return new Home(ClassName.get(subject), isPublic, suppressed, hasJspecify, shadowed);
    }
}

package dev.tenon.processor.read.beans;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.foreign.Concealment;
import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.read.Lens;
import dev.tenon.processor.read.TypeFacts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/**
 * What the subclasses of a result's class hide. Jackson looks at an object's own class, and we at the declared one, so
 * whatever any subclass in this compilation hides is hidden for all.
 */
public final class Subclasses {
    /** With {@code isWhole} false, the subclass is written as some other class, which may lack a property. */
    private record Subclass(TypeFacts facts, Slots slots, Exposure exposure, boolean isWhole) {}

    private final List<Subclass> subclasses = new ArrayList<>();

    /** The classes apart are written by rules of their own, as the other cases of a union are. */
    Subclasses(TypeFacts facts, Lens lens, Set<String> apart) {
        for (TypeFacts own : of(facts, apart)) {
            TypeElement narrower = facts.reading.find(Jackson.text(own.marks, "JsonSerialize", "as"));
            boolean isWhole = narrower == null || JavaType.of(narrower).extendsAny(facts.type.className());
            TypeFacts written = isWhole ? own : facts.ofRelative(requireNonNull(narrower));
            Slots slots = new Slots(written);
            subclasses.add(new Subclass(written, slots, new Exposure(written, slots, lens), isWhole));
        }
    }

    /** Why no value of a class can be written, if a subclass has a form that is all its own. */
    public static Optional<String> concealment(TypeFacts facts) {
        return of(facts, Set.of()).stream()
                .flatMap(subclass -> concealment(facts, subclass).stream())
                .findFirst();
    }

    /** The same for one subclass. */
    public static Optional<String> concealment(TypeFacts facts, TypeFacts subclass) {
        String name = subclass.declaration().getSimpleName().toString();
        boolean isOneValue = subclass.jsonValue().isPresent() || Jackson.writesAsString(subclass.marks);
        if (isOneValue && facts.jsonValue().isEmpty()) {
            return Optional.of("its subclass " + name + " is written as one value, and not by its properties");
        }
        return Concealment.reasonOfClass(subclass.marks).map(reason -> reason + " of its subclass " + name);
    }

    private static List<TypeFacts> of(TypeFacts facts, Set<String> apart) {
        List<TypeFacts> found = new ArrayList<>();
        String[] others =
                apart.stream().filter(name -> !facts.type.extendsAny(name)).toArray(String[]::new);
        for (TypeElement subtype : facts.reading.compilation.subtypesOf(facts.declaration())) {
            if (subtype.getKind() != ElementKind.ENUM && !JavaType.of(subtype).extendsAny(others)) {
                found.add(facts.ofRelative(subtype));
            }
        }
        return found;
    }

    /** Whether a subclass has an untrusted label for the property where no annotation of the property shows it. */
    boolean distrust(Slot slot) {
        return subclasses.stream()
                .anyMatch(subclass -> subclass.slots()
                        .counterpart(slot)
                        .filter(own -> new UntrustedSlots(
                                        subclass.facts(),
                                        subclass.slots(),
                                        each -> each.getter != null
                                                || each.hasOpenField()
                                                || Jackson.ignores(each.marks()))
                                .has(own))
                        .isPresent());
    }

    boolean hide(Slot slot) {
        return subclasses.stream()
                .anyMatch(subclass -> subclass.slots()
                        .counterpart(slot)
                        .map(subclass.exposure()::isHidden)
                        .orElse(!subclass.isWhole()));
    }

    /** The annotations that subclasses put on the property, each with its class's inclusion. */
    List<Marks> marksOf(Slot slot) {
        return subclasses.stream()
                .flatMap(subclass -> subclass.slots().counterpart(slot).stream()
                        .map(own -> Inclusions.withClassDefault(own.marks(), subclass.facts().marks)))
                .toList();
    }
}

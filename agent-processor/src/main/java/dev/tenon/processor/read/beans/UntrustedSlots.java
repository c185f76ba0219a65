package dev.tenon.processor.read.beans;

import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.read.Known;
import dev.tenon.processor.read.TypeFacts;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.ExecutableElement;

/** The {@code @Untrusted} labels of a result's class that do not stand on a property's own field or getter. */
final class UntrustedSlots {
    private final TypeFacts facts;
    private final Slots slots;
    private final Set<Slot> byCreator = new HashSet<>();
    private boolean holdsForAll;

    /** A label on a slot that is not accounted for, as a private field with no getter, may reach the model through any getter. */
    UntrustedSlots(TypeFacts facts, Slots slots, Predicate<Slot> isAccountedFor) {
        this.facts = facts;
        this.slots = slots;
        holdsForAll = facts.marks.has(Known.UNTRUSTED);
        facts.creators().forEach(creator -> readParameters(creator.executable()));
        for (Slot slot : slots.all()) {
            boolean isLabelled = byCreator.contains(slot) || slot.marks().has(Known.UNTRUSTED);
            holdsForAll |= isLabelled && !isAccountedFor.test(slot);
        }
    }

    /** Kotlin puts the annotations of a constructor's property on the parameter alone. */
    private void readParameters(ExecutableElement creator) {
        for (int i = 0; i < creator.getParameters().size(); i++) {
            if (Marks.isOn(creator.getParameters().get(i), Known.UNTRUSTED)) {
                String name = facts.reading.notes.parameterNames(creator).get(i);
                String key = PropertyReader.key(Marks.of(creator.getParameters().get(i)), "");
                Optional<Slot> slot = slots.ofParameter(name, key);
                slot.ifPresent(byCreator::add);
                holdsForAll |= slot.isEmpty() && !isLabelledComponent(creator, i);
            }
        }
    }

    /** A record from a jar may have lost its constructor's names, and has the label on the component's field too. */
    private boolean isLabelledComponent(ExecutableElement creator, int index) {
        var components = facts.declaration().getRecordComponents();
        return components.size() == creator.getParameters().size()
                && Marks.isOn(components.get(index).getAccessor(), Known.UNTRUSTED);
    }

    boolean has(Slot slot) {
        return holdsForAll || byCreator.contains(slot);
    }
}

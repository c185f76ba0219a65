package dev.tenon.processor.read.beans;

import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.read.Known;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.ExecutableElement;

/** The {@code @Untrusted} labels of a result's class that do not stand on a property's own field or getter. */
final class UntrustedSlots {
    private final Set<Slot> byCreator = new HashSet<>();
    private boolean holdsForAll;

    /** The test says whether a slot is a property. A label on any other may reach the model through any getter. */
    UntrustedSlots(Bean bean, Subclasses subclasses, Predicate<Slot> isProperty) {
        holdsForAll = bean.facts.marks.has(Known.UNTRUSTED) || subclasses.anyHas(Known.UNTRUSTED);
        bean.facts.creators().forEach(creator -> readParameters(creator.executable(), bean));
        for (Slot slot : bean.slots.all()) {
            boolean isLabelled = byCreator.contains(slot) || slot.marks().has(Known.UNTRUSTED);
            holdsForAll |= isLabelled && !isProperty.test(slot) && !bean.exposure.isHidden(slot);
        }
    }

    /** Kotlin puts the annotations of a constructor's property on the parameter alone. */
    private void readParameters(ExecutableElement creator, Bean bean) {
        for (int i = 0; i < creator.getParameters().size(); i++) {
            if (Marks.isOn(creator.getParameters().get(i), Known.UNTRUSTED)) {
                String name = bean.reading.notes.parameterNames(creator).get(i);
                String key = PropertyReader.key(Marks.of(creator.getParameters().get(i)), "");
                Optional<Slot> slot = bean.slots.ofParameter(name, key);
                slot.ifPresent(byCreator::add);
                holdsForAll |= slot.isEmpty() && !isLabelledComponent(bean, creator, i);
            }
        }
    }

    /** A record from a jar may have lost its constructor's names, and has the label on the component's field too. */
    private static boolean isLabelledComponent(Bean bean, ExecutableElement creator, int index) {
        var components = bean.facts.declaration().getRecordComponents();
        return components.size() == creator.getParameters().size() && Marks.isOn(components.get(index).getAccessor(), Known.UNTRUSTED);
    }

    boolean has(Slot slot) {
        return holdsForAll || byCreator.contains(slot);
    }
}

package dev.tenon.processor.read;

import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.read.TypeFacts.Declared;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import javax.lang.model.element.ElementKind;

/** Which properties of a record or bean the model sees in one direction, and under which keys. */
final class Exposure {
    private final TypeFacts facts;
    private final UnaryOperator<String> naming;
    private final List<Mark> ignoring;
    private final Set<Slot> hiddenByCreator = new HashSet<>();

    Exposure(TypeFacts facts, Slots slots) {
        this.facts = facts;
        this.naming = Naming.of(facts.marks, facts.reading.report, facts.site);
        this.ignoring = facts.marks
                .filter(mark -> mark.type().equals(Known.JSON_IGNORE_PROPERTIES))
                .all();
        if (!facts.input) {
            facts.creators().forEach(creator -> noteHidden(creator, slots));
        }
    }

    /** A result is made by no creator, but a creator's parameter can still say that a property is never written. */
    private void noteHidden(Declared creator, Slots slots) {
        for (int i = 0; i < creator.arity(); i++) {
            Marks marks = Marks.of(creator.executable().getParameters().get(i));
            if (deniesAccess(marks) || isIgnored(marks)) {
                String name =
                        facts.reading.notes.parameterNames(creator.executable()).get(i);
                String key = PropertyReader.key(marks, name);
                slots.ofParameter(name, key).ifPresent(hiddenByCreator::add);
                slots.all().stream().filter(slot -> key(slot).equals(key)).forEach(hiddenByCreator::add);
            }
        }
    }

    String key(Slot slot) {
        return PropertyReader.key(slot.marks(), naming.apply(slot.name));
    }

    List<String> ignoredKeys() {
        return ignoring.stream()
                .filter(mark -> !mark.flag(facts.input ? "allowSetters" : "allowGetters"))
                .flatMap(mark -> mark.list("value", String.class).stream())
                .toList();
    }

    boolean ignoresUnknown() {
        return ignoring.stream().anyMatch(mark -> mark.flag("ignoreUnknown"));
    }

    boolean isLeftOut(Slot slot) {
        return hiddenByCreator.contains(slot)
                || ignoredKeys().contains(key(slot))
                || deniesAccess(slot.marks())
                || (isIgnored(slot.marks()) && !isAskedFor(slot));
    }

    /** {@code @JsonIgnore} on one accessor spares another that has {@code @JsonProperty} itself. */
    private boolean isAskedFor(Slot slot) {
        Marks own = accessorMarks(slot);
        return own.has(Known.JSON_PROPERTY) && !isIgnored(own);
    }

    private Marks accessorMarks(Slot slot) {
        if (facts.input && slot.argument != null) {
            // A record's component passes @JsonProperty on to the constructor, and cannot pass on @JsonIgnore.
            return facts.declaration().getKind() == ElementKind.RECORD ? Marks.NONE : slot.argument.marks();
        } else if (facts.input ? slot.setter != null : slot.getter != null) {
            return facts.input ? slot.setterMarks : slot.getterMarks;
        }
        return slot.field == null ? Marks.NONE : Marks.of(slot.field.element());
    }

    private boolean deniesAccess(Marks marks) {
        return marks.text(Known.JSON_PROPERTY, "access").equals(facts.input ? "READ_ONLY" : "WRITE_ONLY");
    }

    private static boolean isIgnored(Marks marks) {
        return marks.find(Known.JSON_IGNORE)
                .filter(mark -> !mark.text("value").equals("false"))
                .isPresent();
    }
}

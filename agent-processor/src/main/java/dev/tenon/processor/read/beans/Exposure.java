package dev.tenon.processor.read.beans;

import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.foreign.Naming;
import dev.tenon.processor.foreign.SpringData;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.read.Declared;
import dev.tenon.processor.read.Known;
import dev.tenon.processor.read.Lens;
import dev.tenon.processor.read.TypeFacts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** Which properties of a record or bean the model sees in one direction, and under which keys. */
final class Exposure {
    private final TypeFacts facts;
    private final Slots slots;
    private final UnaryOperator<String> naming;
    private final Lens ofClass;
    private final Lens ofUse;
    private final Set<Slot> hiddenByCreator = new HashSet<>();
    /** The key that a creator's parameter or a builder's method has for Jackson. */
    private final Map<Slot, String> creatorKeys = new HashMap<>();
    /** Those whose key in a creator is their key everywhere. */
    private final Set<Slot> keyedByCreator = new HashSet<>();

    private Lens ofBuilder = Lens.NONE;

    Exposure(TypeFacts facts, Slots slots, Lens ofUse) {
        this.facts = facts;
        this.slots = slots;
        this.naming = Objects.requireNonNullElse(Naming.of(Naming.strategy(facts.marks)), name -> name);
        this.ofClass = Lens.of(facts.marks, facts.input);
        this.ofUse = ofUse;
        if (!facts.input) {
            facts.creators().forEach(this::noteHidden);
        }
    }

    /** A result is made by no creator, but a creator's parameter can still say that a property is never written. */
    private void noteHidden(Declared creator) {
        for (int i = 0; i < creator.arity(); i++) {
            Marks marks = Marks.of(creator.executable().getParameters().get(i));
            noteKey(creator, i, marks);
            if (deniesAccess(marks) || Jackson.ignores(marks)) {
                slotsOfParameter(creator, i, marks).forEach(hiddenByCreator::add);
            } else if (!facts.isRecord() && marks.all().stream().anyMatch(mark -> Jackson.owns(mark.type()))) {
                JavaType use = JavaType.UNKNOWN.plus(marks.filter(
                        mark -> Jackson.owns(mark.type()) && !mark.type().equals(Jackson.PROPERTY)));
                slotsOfParameter(creator, i, marks).forEach(slot -> slot.uses.add(use));
            }
        }
    }

    /** By its name in Java, a parameter is tied to a property only on some mappers, so there its key can only hide. */
    private void noteKey(Declared creator, int index, Marks marks) {
        String key = Jackson.explicitName(marks);
        if (key.isEmpty() || facts.isRecord()) {
            return;
        }
        for (Slot slot : slotsOfParameter(creator, index, marks)) {
            creatorKeys.put(slot, key);
            boolean isTied =
                    key.equals(slot.name) || !CreatorChoice.listedNames(creator).isEmpty();
            boolean isReadOnly =
                    marks.plus(slot.marks()).text(Jackson.PROPERTY, "access").equals("READ_ONLY");
            if (isTied && !isReadOnly) {
                keyedByCreator.add(slot);
            }
        }
    }

    /** What a builder's annotations hide is hidden too, and the keys that they give are read too. */
    void noteBuilder(BuilderChoice builder) {
        if (!builder.isKnownToJackson(facts)) {
            return;
        }
        Marks marks = builder.facts().marks;
        String strategy = Naming.strategy(marks);
        UnaryOperator<String> ownNaming = Objects.requireNonNullElse(Naming.of(strategy), name -> name);
        ofBuilder = Lens.of(marks, true);
        for (Slot slot : slots.all()) {
            if (slot.setter == null) {
                continue;
            }
            creatorKeys.put(slot, PropertyReader.key(slot.setterMarks, ownNaming.apply(slot.name)));
            if (!strategy.isEmpty()) {
                keyedByCreator.add(slot);
            }
            boolean isMarked = Jackson.declaresProperty(slot.setterMarks) || Jackson.impliesProperty(slot.setterMarks);
            if (!isMarked && !new Detection(marks).findsSetter(slot.setter)) {
                hiddenByCreator.add(slot);
            }
        }
    }

    /** The key by which Jackson reads a property, as an alias, if the class writes it under another. */
    Marks withBuilderKey(Slot slot, Marks marks) {
        String key = creatorKeys.get(slot);
        if (key == null || slots.all().stream().anyMatch(each -> bareKey(each).equals(key))) {
            return marks;
        }
        List<String> aliases = new ArrayList<>(PropertyReader.aliases(marks));
        aliases.add(ofUse.prefix() + key + ofUse.suffix());
        return Marks.of(Jackson.ALIAS, Map.of("value", aliases)).plus(marks);
    }

    /** The lists of keys that Jackson reads are about the keys of an unwrapped value too. */
    Marks listsForUnwrapped(Marks unwrapped) {
        return Stream.of(ofClass, ofBuilder, ofUse)
                .map(lens -> lens.inside(
                        unwrapped.text(Jackson.UNWRAPPED, "prefix"), unwrapped.text(Jackson.UNWRAPPED, "suffix")))
                .reduce(Marks.NONE, Marks::plus);
    }

    private List<Slot> slotsOfParameter(Declared creator, int index, Marks marks) {
        String name = CreatorChoice.parameterNames(facts, creator).get(index);
        String key = PropertyReader.key(marks, name);
        return Stream.concat(
                        slots.ofParameter(name, key).stream(),
                        slots.all().stream().filter(slot -> bareKey(slot).equals(key)))
                .distinct()
                .toList();
    }

    String key(Slot slot) {
        return ofUse.prefix() + bareKey(slot) + ofUse.suffix();
    }

    /** A getter and a setter may each give a key for its own direction. */
    private String bareKey(Slot slot) {
        String own = slot.marks().text(Known.PARAM, "name");
        return own.isEmpty() ? jacksonKey(slot, slot.name) : own;
    }

    private String jacksonKey(Slot slot, String implicitName) {
        return Stream.of(Jackson.explicitName(accessorMarks(slot)), Jackson.explicitName(slot.marks()))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElseGet(() -> keyedByCreator.contains(slot)
                        ? creatorKeys.getOrDefault(slot, "")
                        : naming.apply(implicitName));
    }

    /** Every key by which an annotation may mean the property. */
    Set<String> names(Slot slot) {
        Set<String> names = new HashSet<>(List.of(bareKey(slot), jacksonKey(slot, slot.name)));
        slot.spellings.forEach(spelling -> names.add(jacksonKey(slot, spelling)));
        return names;
    }

    /** The keys that are passed over when they are sent. */
    List<String> ignoredKeys() {
        Set<String> keys = new LinkedHashSet<>(ofClass.ignored());
        keys.addAll(ofUse.ignored());
        keys.addAll(ofBuilder.ignored());
        slots.all().stream().filter(this::isFilteredOut).forEach(slot -> keys.add(bareKey(slot)));
        return List.copyOf(keys);
    }

    boolean ignoresUnknown() {
        return ofClass.ignoresUnknown() || ofUse.ignoresUnknown() || ofBuilder.ignoresUnknown();
    }

    /** Whether Jackson would neither write nor read the property, whichever direction this is. */
    boolean isHidden(Slot slot) {
        return !isFound(slot) || isHiddenByAnnotation(slot);
    }

    boolean isHiddenByAnnotation(Slot slot) {
        return hiddenByCreator.contains(slot)
                || isFilteredOut(slot)
                || deniesAccess(slot.marks())
                || (isIgnored(slot) && !isAskedFor(slot))
                || slot.marks().has(Jackson.BACK_REFERENCE)
                || isOfIgnoredType(slot)
                || !isInView(slot)
                || (SpringData.isPage(facts.type) && SpringData.isEchoOfRequest(slot.name));
    }

    private boolean isFilteredOut(Slot slot) {
        String key = creatorKeys.get(slot);
        if (key != null && ofBuilder.hides(Set.of(key))) {
            return true;
        }
        return Stream.of(ofClass, ofUse)
                .filter(Lens::hidesAny)
                .anyMatch(lens -> lens.hides(names(slot)) || lens.ignored().contains(key));
    }

    private boolean isFound(Slot slot) {
        // An annotation on a setter or a parameter does not make Jackson write what it would not find otherwise.
        Marks marks = facts.input || facts.isRecord() ? slot.marks() : slot.getterMarks.plus(slot.fieldMarks());
        return slot.isDetected
                || slot.argument != null
                || Slot.declaresProperty(marks)
                || Jackson.impliesProperty(marks);
    }

    private static boolean isOfIgnoredType(Slot slot) {
        return !slot.uses.isEmpty()
                && slot.uses.get(0).hierarchy().stream()
                        .filter(each -> Marks.isOn(each.declaration(), Jackson.IGNORE_TYPE))
                        .findFirst()
                        .filter(each -> Marks.of(each.declaration()).enables(Jackson.IGNORE_TYPE))
                        .isPresent();
    }

    /** A property is in the views that it names, or else that its class names, and in their subtypes. */
    private boolean isInView(Slot slot) {
        if (!isUnderView()) {
            return true;
        }
        TypeElement active = facts.reading.find(facts.shapes.view());
        return active != null && JavaType.of(active).extendsAny(viewsOf(slot).toArray(String[]::new));
    }

    /** No user can annotate a page's own properties, and its content is what the view is meant for. */
    private boolean isUnderView() {
        return !facts.shapes.view().isEmpty() && !SpringData.isPage(facts.type);
    }

    private List<String> viewsOf(Slot slot) {
        return slot.marks()
                .plus(facts.marks)
                .find(Jackson.VIEW)
                .map(mark -> mark.list("value", String.class))
                .orElse(List.of());
    }

    /** Whether it is left out only because it names no view, which is a setting of the mapper. */
    boolean lacksView(Slot slot) {
        return isUnderView() && viewsOf(slot).isEmpty() && isFound(slot) && !isIgnored(slot);
    }

    private static boolean isIgnored(Slot slot) {
        return Stream.of(slot.marks(), slot.getterMarks, slot.setterMarks, slot.fieldMarks())
                .anyMatch(Jackson::ignores);
    }

    /** {@code @JsonIgnore} on one accessor spares another that is declared to be a property itself. */
    private boolean isAskedFor(Slot slot) {
        Marks own = accessorMarks(slot);
        return (Jackson.declaresProperty(own) || Jackson.isAnyGetter(own)) && !Jackson.ignores(own);
    }

    private Marks accessorMarks(Slot slot) {
        if (facts.input && slot.argument != null) {
            // A record's component passes @JsonProperty on to the constructor, and cannot pass on @JsonIgnore.
            boolean mayLackIgnore = facts.isRecord() && isIgnored(slot);
            return mayLackIgnore ? Marks.NONE : slot.argument.marks();
        } else if (facts.input && slot.setter != null) {
            return slot.setterMarks;
        } else if (!facts.input && slot.getter != null) {
            return slot.getterMarks;
        }
        return slot.fieldMarks();
    }

    private boolean deniesAccess(Marks marks) {
        return marks.text(Jackson.PROPERTY, "access").equals(facts.input ? "READ_ONLY" : "WRITE_ONLY");
    }
}

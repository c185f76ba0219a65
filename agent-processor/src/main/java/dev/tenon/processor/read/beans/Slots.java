package dev.tenon.processor.read.beans;

import dev.tenon.processor.foreign.Frameworks;
import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.foreign.Validation;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.read.Declared;
import dev.tenon.processor.read.TypeFacts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;

/** Groups the fields, getters and setters of a record or bean into properties, by the rules that Jackson users know. */
final class Slots {
    private static final Pattern ACCESSOR = Pattern.compile("(get|set|is)(\\p{L}.*)");

    private final TypeFacts facts;
    private final Map<String, Slot> slots = new LinkedHashMap<>();

    private final Detection detection;
    private final List<Declared> strays = new ArrayList<>();

    Slots(TypeFacts facts) {
        this.facts = facts;
        this.detection = new Detection(facts.marks);
        List<Declared> members = facts.members.stream()
                .filter(member -> !member.is(Modifier.STATIC))
                .toList();
        for (Declared member : members) {
            if (member.is(ElementKind.FIELD)) {
                Slot slot = named(fieldName(member, members));
                slot.field = member;
                slot.uses.add(facts.typeOf(member));
                slot.hasDetectedField = detection.findsField(member);
                slot.isDetected |= slot.hasDetectedField;
            }
        }
        List<Declared> methods = members.stream()
                .filter(member -> member.is(ElementKind.METHOD)
                        && member.executable().getTypeParameters().isEmpty())
                .toList();
        Set<String> attributes = attributesOfValueClass(methods);
        methods.forEach(method -> addAccessor(method, attributes));
        // A method named like its field is a getter only where that cannot reveal more than Jackson would.
        if (facts.isRecord()
                || facts.input
                || slots.values().stream().noneMatch(slot -> slot.getter != null || slot.hasOpenField())) {
            methods.forEach(this::addIfNamedLikeField);
        }
    }

    private void addIfNamedLikeField(Declared method) {
        Slot slot = slots.get(method.name());
        if (slot != null && slot.field != null && method.arity() == 0 && facts.reading.canReach(method.element())) {
            addGetter(slot, method);
            slot.isDetected |= detection.findsAccessors();
        }
    }

    /** The names of the methods that AutoValue or Immutables implements. No other method may be called. */
    private Set<String> attributesOfValueClass(List<Declared> methods) {
        Set<String> names = new HashSet<>();
        JavaType valueClass = facts.type.hierarchy().stream()
                .filter(each -> Frameworks.isValueClass(each.declaration()))
                .findFirst()
                .orElse(null);
        for (Declared method : methods) {
            if (valueClass != null
                    && method.arity() == 0
                    && valueClass.extendsAny(method.owner().className())) {
                if (isAttribute(method)) {
                    names.add(method.name());
                } else {
                    names.remove(method.name());
                }
            }
        }
        return names;
    }

    private boolean isAttribute(Declared method) {
        return (method.is(Modifier.ABSTRACT) || Frameworks.isComputedAttribute(method.element()))
                && !Set.of("hashCode", "toString", "toBuilder").contains(method.name())
                && !facts.typeOf(method).className().endsWith(".Builder")
                && facts.reading.canReach(method.element());
    }

    /** The annotated methods that belong to no property. */
    List<Declared> strays() {
        return strays;
    }

    /** The property that is got as another class's is, if there is one. */
    Optional<Slot> counterpart(Slot other) {
        Declared getter = other.getter;
        return slots.values().stream()
                .filter(slot -> getter != null
                        && slot.getter != null
                        && slot.getter.name().equals(getter.name()))
                .findFirst()
                .or(() -> exactly(other.name));
    }

    Collection<Slot> all() {
        return slots.values();
    }

    Slot named(String name) {
        return slots.computeIfAbsent(name, Slot::new);
    }

    /** The property that a creator's parameter belongs to, by its Java name or else its key, if there is one. */
    Optional<Slot> ofParameter(String name, String key) {
        return find(name)
                .or(() -> find(key))
                .or(() -> slots.values().stream()
                        .filter(each -> !key.isEmpty()
                                && PropertyReader.key(each.marks(), "").equals(key))
                        .findFirst());
    }

    private Optional<Slot> find(String name) {
        return exactly(name).or(() -> inAnyCase(name).filter(slot -> slot.argument == null));
    }

    private Optional<Slot> exactly(String name) {
        return Optional.ofNullable(slots.get(name))
                .or(() -> slots.values().stream()
                        .filter(slot -> slot.field != null && slot.field.name().equals(name))
                        .findFirst());
    }

    private Optional<Slot> inAnyCase(String name) {
        return slots.values().stream()
                .filter(slot -> slot.name.equalsIgnoreCase(name))
                .findFirst();
    }

    /** A field {@code isOpen} with the getter {@code isOpen()} is the property {@code open}, except in a record. */
    private String fieldName(Declared field, List<Declared> members) {
        boolean isFlag = !facts.isRecord()
                && field.name().matches("is\\p{Lu}.*")
                && members.stream()
                        .anyMatch(member -> member.arity() == 0 && member.name().equals(field.name()));
        return isFlag ? decapitalize(field.name().substring(2)) : field.name();
    }

    private void addAccessor(Declared method, Set<String> attributes) {
        Marks marks = Marks.of(method.element());
        boolean annotated = Slot.declaresProperty(marks);
        Matcher accessor = ACCESSOR.matcher(method.name());
        boolean conventional = accessor.matches()
                && !(facts.isRecord() && slots.containsKey(method.name()))
                && (Character.isUpperCase(accessor.group(2).charAt(0)) || slots.containsKey(accessor.group(2)));
        String prefix = conventional ? accessor.group(1) : "";
        String name = conventional ? accessor.group(2) : method.name();
        boolean gives =
                method.arity() == 0 && method.executable().getReturnType().getKind() != TypeKind.VOID;
        boolean isGetter = gives && isGetter(prefix, method);
        boolean isAttribute = gives && attributes.contains(method.name());
        boolean isFound = (isGetter && detection.findsGetter(method, prefix.equals("is")))
                || (isAttribute && detection.findsAccessors());
        // An override, or a getter that Jackson does not find, still brings its annotations.
        boolean belongs = (isGetter && (method.is(Modifier.PUBLIC) || Jackson.ignores(marks))) || isGot(method.name());
        if (gives && (isFound || belongs || annotated || Jackson.impliesProperty(marks))) {
            Slot slot = slotFor(name, 0);
            addGetter(slot, method);
            slot.isDetected |= isFound;
            slot.spellings.add(decapitalize(name));
        } else if (method.arity() == 1
                && !facts.isRecord()
                && (annotated || (prefix.equals("set") && facts.reading.canReach(method.element())))) {
            Slot slot = slotFor(name, 1);
            addSetter(slot, method, annotated);
            slot.isDetected |= facts.input && detection.findsSetter(method);
        } else if (method.arity() == 1 && prefix.equals("set") && !marks.all().isEmpty()) {
            noteUnreachableSetter(slotFor(name, 1), method);
        } else if (!marks.all().isEmpty() && !slots.containsKey(method.name())) {
            strays.add(method);
        }
    }

    private boolean isGot(String methodName) {
        return slots.values().stream()
                .anyMatch(slot -> slot.getter != null && slot.getter.name().equals(methodName));
    }

    /** Jackson calls a private setter too, so what one hides is hidden. */
    private void noteUnreachableSetter(Slot slot, Declared method) {
        Marks marks = Marks.of(method.element()).filter(mark -> !Validation.isStandard(mark.type()));
        slot.setterMarks = marks.plus(slot.setterMarks);
        slot.uses.add(facts.parameterType(method, 0).withMarks(marks));
    }

    private boolean isGetter(String prefix, Declared method) {
        return prefix.equals("get")
                || (prefix.equals("is") && facts.typeOf(method).className().equals("java.lang.Boolean"));
    }

    /** {@code getUserId()} may belong to a field {@code userID}, unless two getters spell the name in two ways. */
    private Slot slotFor(String name, int arity) {
        return exactly(decapitalize(name))
                .or(() -> exactly(Character.toLowerCase(name.charAt(0)) + name.substring(1)))
                .or(() -> exactly(name))
                .or(() -> inAnyCase(name).filter(slot -> !hasOtherSpelling(name, arity)))
                .orElseGet(() -> named(decapitalize(name)));
    }

    private boolean hasOtherSpelling(String name, int arity) {
        return facts.members.stream()
                .filter(member -> member.is(ElementKind.METHOD) && member.arity() == arity)
                .map(member -> ACCESSOR.matcher(member.name()))
                .filter(Matcher::matches)
                .map(accessor -> accessor.group(2))
                .anyMatch(other ->
                        other.equalsIgnoreCase(name) && !decapitalize(other).equals(decapitalize(name)));
    }

    private void addGetter(Slot slot, Declared method) {
        slot.getter = method;
        slot.getterMarks = Marks.of(method.element()).plus(slot.getterMarks);
        slot.uses.add(0, facts.typeOf(method));
    }

    /** Of overloaded setters, the one that takes the property's own type wins. */
    private void addSetter(Slot slot, Declared method, boolean annotated) {
        JavaType type = facts.parameterType(method, 0).plus(Marks.of(method.element()));
        slot.setterMarks = type.marks().plus(slot.setterMarks);
        if (slot.setter == null || annotated || slot.uses.get(0).name().equals(type.name())) {
            slot.setter = method;
            slot.uses.add(type);
        }
    }

    /** As Jackson does it: {@code URL} gives {@code url}. */
    static String decapitalize(String name) {
        int capitals = 0;
        while (capitals < name.length() && Character.isUpperCase(name.charAt(capitals))) {
            capitals++;
        }
        return name.substring(0, capitals).toLowerCase(Locale.ROOT) + name.substring(capitals);
    }
}

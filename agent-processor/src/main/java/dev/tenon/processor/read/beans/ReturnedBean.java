package dev.tenon.processor.read.beans;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.CodeBlock;
import dev.tenon.processor.foreign.Concealment;
import dev.tenon.processor.foreign.Frameworks;
import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.read.Declared;
import dev.tenon.processor.read.Known;
import dev.tenon.processor.read.LabelReader;
import dev.tenon.processor.read.Lens;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.read.TypeFacts;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.lang.model.element.ElementKind;
import org.jspecify.annotations.Nullable;

/** Reads a record or bean that tools return. */
final class ReturnedBean {
    private final Bean bean;
    private final TypeFacts facts;
    private final Reading reading;
    private final Subclasses subclasses;
    private final boolean followsExpose;
    private final UntrustedSlots untrusted;
    private final List<Definition.Member> members = new ArrayList<>();
    private boolean hasGaps;
    private boolean leavesOutMedia;
    private boolean comparesWithNew;

    ReturnedBean(Bean bean) {
        this.bean = bean;
        this.facts = bean.facts;
        this.reading = bean.reading;
        this.subclasses = new Subclasses(facts, bean.lens, bean.tag == null ? Set.of() : bean.tag.cases());
        this.followsExpose = bean.slots.all().stream().anyMatch(slot -> Concealment.exposes(slot.marks()));
        this.untrusted =
                new UntrustedSlots(facts, bean.slots, slot -> source(slot) != null || Jackson.ignores(slot.marks()));
    }

    @Nullable
    Definition read() {
        List<Slot> shown = bean.slots.all().stream()
                .filter(slot -> source(slot) != null)
                .sorted(order())
                .toList();
        if (shown.isEmpty() && !bean.mayBeEmpty()) {
            facts.unsupported("it has no public getters or fields");
            return null;
        }
        shown.forEach(this::add);
        return new Definition.Struct(
                facts.type.name(),
                "",
                List.copyOf(members),
                null,
                List.of(),
                false,
                List.of(),
                hasGaps,
                leavesOutMedia,
                comparesWithNew,
                bean.throwsThrowable());
    }

    /** The member that gives the value, if the property has one. */
    private @Nullable Declared source(Slot slot) {
        boolean hasField = slot.hasOpenField() || (slot.field != null && Jackson.impliesProperty(slot.fieldMarks()));
        boolean prefersField = hasField
                && facts.marks.has(Jackson.AUTO_DETECT)
                && !new Detection(facts.marks).findsAccessors()
                && !Slot.declaresProperty(slot.getterMarks)
                && reading.canReach(requireNonNull(slot.field).element());
        if (slot.getter != null && !prefersField) {
            return slot.getter;
        }
        return hasField ? slot.field : null;
    }

    private Comparator<Slot> order() {
        Mark order = facts.marks.find(Jackson.PROPERTY_ORDER).orElse(new Mark(Jackson.PROPERTY_ORDER, Map.of()));
        List<String> listed = order.list("value", String.class);
        return Comparator.<Slot>comparingInt(slot -> position(slot, listed))
                .thenComparingLong(slot -> slot.marks()
                        .find(Jackson.PROPERTY)
                        .map(mark -> mark.number("index", Long.MAX_VALUE))
                        .orElse(Long.MAX_VALUE))
                .thenComparing(slot -> order.flag("alphabetic") ? bean.exposure.key(slot) : "");
    }

    private int position(Slot slot, List<String> listed) {
        return IntStream.range(0, listed.size())
                .filter(i -> listed.get(i).equals(slot.name)
                        || bean.exposure.names(slot).contains(listed.get(i)))
                .findFirst()
                .orElse(listed.size());
    }

    private void add(Slot slot) {
        Site site = bean.siteOf(slot);
        if (bean.exposure.isHidden(slot) || subclasses.hide(slot)) {
            if (bean.exposure.lacksView(slot) && !Frameworks.hasExclusiveViews(reading::has)) {
                bean.notHonoured(
                        site, "A property with no @JsonView", "To have it written, give it or its class a view");
            }
            return;
        }
        if (bean.isTag(slot)) {
            if (!requireNonNull(bean.tag).mayBeProperty()) {
                bean.reportTagClash(site);
            }
            return;
        }
        Declared source = requireNonNull(source(slot));
        JavaType type = slot.annotated(facts.typeOf(source));
        Marks marks = Inclusions.withClassDefault(type.marks(), facts.marks);
        List<Marks> ofSubclasses = subclasses.marksOf(slot);
        Optional<String> ban = Concealment.ban(ofSubclasses.stream().reduce(marks, Marks::plus));
        if (ban.isPresent()) {
            reading.report.add(site, Notice.WITHHELD, ban.get());
            leavesOutMedia |= namesMedia(type);
            return;
        }
        Optional<String> concealed = whyLeftOut(source, marks, ofSubclasses);
        if (concealed.isPresent()) {
            reading.report.add(site, Notice.LEFT_OUT, concealed.get());
            leavesOutMedia |= namesMedia(type);
            hasGaps = true;
            return;
        }
        reading.touch(source.element(), site);
        Marks narrowed = ofSubclasses.stream().map(Jackson::narrowing).reduce(marks, Marks::plus);
        Property property = property(slot, type.withMarks(narrowed), source);
        if (property.shape().isLeftOut()) {
            leavesOutMedia |= namesMedia(type);
            hasGaps = true;
        } else if (!type.isVoid()) {
            JavaType labelled = ofSubclasses.stream().reduce(type, JavaType::plus, JavaType::mergedWith);
            if (untrusted.has(slot)
                    || subclasses.distrust(slot)
                    || new LabelReader(facts.shapes).isUntrusted(labelled, property.shape())) {
                property = property.labelled(Property.Label.UNTRUSTED);
            }
            members.add(new Definition.Member(property, source.accessor(), null, mayBeUnloaded(source)));
        }
    }

    private static boolean namesMedia(JavaType type) {
        return type.is(Known.MEDIA) || type.parts().stream().anyMatch(ReturnedBean::namesMedia);
    }

    private Optional<String> whyLeftOut(Declared source, Marks marks, List<Marks> ofSubclasses) {
        if (!reading.canReach(source.element())) {
            return Optional.of("generated code cannot reach " + source.accessor() + ", and it has no public getter");
        } else if (followsExpose && !Concealment.exposes(marks)) {
            return Optional.of("other fields have Gson's @Expose, and this one does not");
        }
        return Concealment.reason(marks)
                .or(() -> ofSubclasses.stream()
                        .flatMap(each -> Concealment.reason(each).stream())
                        .map(reason -> reason + " in a subclass")
                        .findFirst());
    }

    private Property property(Slot slot, JavaType type, Declared source) {
        if (Jackson.isAnyGetter(type.marks())) {
            return entries(slot, type);
        }
        boolean usesNew = Inclusions.isNonDefault(facts.marks) && Inclusions.isNonDefault(type.marks());
        if (Jackson.unwraps(type.marks())) {
            return bean.read(slot, type.without(Jackson.INCLUDE), "", PropertyReader.Role.SET);
        } else if (!usesNew || !canMakeNew(slot)) {
            return bean.read(slot, type, "", PropertyReader.Role.SET);
        }
        // On a class, NON_DEFAULT means the values that a new instance has.
        comparesWithNew = true;
        Property plain = bean.read(slot, type.without(Jackson.INCLUDE), "", PropertyReader.Role.SET);
        return plain.withShape(Inclusions.unless(plain.shape(), CodeBlock.of("defaults.$L", source.accessor())));
    }

    private boolean canMakeNew(Slot slot) {
        Predicate<Declared> isEmpty = each -> each.is(ElementKind.CONSTRUCTOR) && each.arity() == 0;
        boolean isReachable = !facts.isAbstract() && facts.constructors().anyMatch(isEmpty);
        if (!isReachable && (facts.isAbstract() || facts.creators().anyMatch(isEmpty))) {
            bean.notHonoured(
                    bean.siteOf(slot),
                    "NON_DEFAULT on a class that generated code cannot make",
                    "Only zero and empty values are left out. Make its empty constructor public");
        }
        return isReachable;
    }

    /** The entries of a map with {@code @JsonAnyGetter} stand among the properties, less those that the class hides. */
    private Property entries(Slot slot, JavaType type) {
        Marks hiding = facts.marks.filter(mark -> mark.type().equals(Jackson.IGNORE_PROPERTIES));
        JavaType map = type.without(Jackson.INCLUDE).plus(Jackson.contentInclusion(type.marks()));
        Property property = bean.read(slot, map, "", PropertyReader.Role.SET);
        if (property.shape().isMaybe() || !(property.shape().core() instanceof Shape.Dictionary dictionary)) {
            if (!property.shape().isLeftOut()) {
                bean.notHonoured(bean.siteOf(slot), "@JsonAnyGetter on anything but a Map", "Return a Map");
            }
            return property;
        }
        Shape keys = Inclusions.ofKeys(Inclusions.ofKeys(dictionary.key(), Lens.of(hiding, false)), bean.lens);
        return property.withShape(new Shape.Dictionary(keys, dictionary.value()))
                .unwrapped();
    }

    /** A field or a record's component is only read. A getter runs code, which in a proxy loads the object. */
    private boolean mayBeUnloaded(Declared source) {
        boolean isComponent = facts.isRecord()
                && facts.declaration().getRecordComponents().stream()
                        .anyMatch(component -> component.getSimpleName().contentEquals(source.name()));
        return source.is(ElementKind.METHOD)
                && !isComponent
                && !source.throwsThrowable()
                && Frameworks.hasLazyLoading(reading::has);
    }
}

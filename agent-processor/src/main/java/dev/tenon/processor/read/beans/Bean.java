package dev.tenon.processor.read.beans;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.foreign.Naming;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.read.Declared;
import dev.tenon.processor.read.Lens;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.read.TypeFacts;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Site;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A record or bean while it is read: what the readers of its two directions share. */
final class Bean {
    final TypeFacts facts;
    final Reading reading;
    final Lens lens;
    final @Nullable Tag tag;
    final Slots slots;
    final Exposure exposure;
    final PropertyReader properties;

    Bean(TypeFacts facts, Lens lens, @Nullable Tag tag) {
        this.facts = facts;
        this.reading = facts.reading;
        this.lens = lens;
        this.tag = tag;
        this.slots = new Slots(facts);
        this.exposure = new Exposure(facts, slots, lens);
        this.properties = new PropertyReader(facts.shapes, facts.input);
    }

    /** Warns of what the class, and its methods that belong to no property, say in vain. */
    void warn() {
        facts.warn();
        String strategy = Naming.strategy(facts.marks);
        if (Naming.of(strategy) == null) {
            notHonoured(
                    facts.site,
                    "@JsonNaming(" + strategy + ")",
                    "Use one of Jackson's own strategies, or @JsonProperty");
        }
        if (!facts.marks.text(Jackson.FORMAT, "shape").matches("|ANY|NATURAL|OBJECT|POJO")) {
            notHonoured(facts.site, "The shape in a class's @JsonFormat", "Use a @Converter to get the same JSON");
        }
        for (Declared stray : slots.strays()) {
            reading.warnOfUnhonoured(Marks.of(stray.element()), facts.input, "", siteOf(stray));
        }
    }

    void notHonoured(Site site, String what, String fix) {
        reading.report.add(site, Notice.NOT_HONOURED, what, fix);
    }

    Site siteOf(Declared method) {
        return reading.step(facts.site, method.element(), method.name());
    }

    Site siteOf(Slot slot) {
        return facts.siteOf(slot.anchor(), slot.name);
    }

    boolean isTag(Slot slot) {
        return tag != null && tag.key().equals(exposure.key(slot));
    }

    void reportTagClash(Site site) {
        reading.report.add(
                site,
                Notice.BAD_SUBTYPES,
                "its union",
                "the property " + requireNonNull(tag).key()
                        + " is also the key of the tag. Rename it with @JsonProperty, or the tag with @JsonTypeInfo(property = ...)");
    }

    /** A class of which there is nothing to see is a mistake, unless its annotations hide all of it. */
    boolean mayBeEmpty() {
        return tag != null
                || facts.isRecord()
                || facts.marks.has(Jackson.AUTO_DETECT)
                || slots.all().stream().anyMatch(slot -> isAccessible(slot) && exposure.isHidden(slot));
    }

    private boolean isAccessible(Slot slot) {
        return facts.input ? slot.isSettable() || slot.argument != null : slot.getter != null || slot.hasOpenField();
    }

    /** Reads a property. The properties of one with {@code @JsonUnwrapped} take its place, where they can. */
    Property read(Slot slot, JavaType type, String javadoc, PropertyReader.Role role) {
        Site site = siteOf(slot);
        String key = exposure.key(slot);
        JavaType nested = type.without(Jackson.UNWRAPPED);
        if (Jackson.unwraps(type.marks())) {
            Runnable undo = facts.shapes.checkpoint();
            if (!facts.shapes.isInside(type)) {
                Marks lists = facts.input ? exposure.listsForUnwrapped(type.marks()) : Marks.NONE;
                Property property = new PropertyReader(facts.shapes, facts.input)
                        .read(key, slot.name, nested.plus(affixes(type.marks()).plus(lists)), javadoc, role, site);
                if (property.shape().isLeftOut() || (isObject(property) && claimsKeysOf(property, slot))) {
                    return property.unwrapped();
                }
            }
            undo.run();
            notHonoured(
                    site,
                    "@JsonUnwrapped",
                    "It works on a record or bean that does not contain this one, and whose keys are free here");
        }
        return properties.read(key, slot.name, nested, javadoc, role, site);
    }

    private Marks affixes(Marks marks) {
        return Marks.of(
                Jackson.UNWRAPPED,
                Map.of(
                        "prefix", lens.prefix() + marks.text(Jackson.UNWRAPPED, "prefix"),
                        "suffix", marks.text(Jackson.UNWRAPPED, "suffix") + lens.suffix()));
    }

    private boolean isObject(Property property) {
        return property.shape() instanceof Shape.Named
                && facts.shapes.definitionOf(property.shape()) instanceof Definition.Struct;
    }

    private boolean claimsKeysOf(Property property, Slot slot) {
        List<String> keys = keysOf(property);
        boolean clashes = slots.all().stream()
                .filter(other -> !other.equals(slot) && isAccessible(other) && !exposure.isHidden(other))
                .filter(other -> !Jackson.unwraps(other.marks()))
                .map(exposure::key)
                .anyMatch(keys::contains);
        return !clashes && (tag == null || !keys.contains(tag.key())) && properties.claimIfFree(keys, slot.name);
    }

    private List<String> keysOf(Property unwrapped) {
        return facts.shapes.definitions().structOf(unwrapped).properties().stream()
                .flatMap(inner ->
                        inner.isUnwrapped() && isObject(inner) ? keysOf(inner).stream() : Stream.of(inner.key()))
                .toList();
    }

    /** Whether a member declares more than {@code throws Exception} covers. */
    boolean throwsThrowable() {
        return facts.members.stream().anyMatch(Declared::throwsThrowable);
    }
}

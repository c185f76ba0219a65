package dev.tenon.processor.read.beans;

import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.read.Declared;
import dev.tenon.processor.read.Known;
import dev.tenon.processor.report.Notice;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;

/**
 * Reports each {@code @Destination} of a sent class that reaches no property. Unlike {@code @Untrusted}, it cannot be
 * made to hold for all of them, since each destination may let a write run unasked.
 */
final class DestinationSlots {
    private final Bean bean;
    private final List<Slot> labelled;
    private final Set<String> reported = new HashSet<>();

    DestinationSlots(Bean bean, Predicate<Slot> isSent) {
        this.bean = bean;
        this.labelled = bean.slots.all().stream()
                .filter(slot -> slot.marks().has(Known.DESTINATION) && isSent.test(slot))
                .toList();
    }

    void check(CreatorChoice choice) {
        BuilderChoice builder = choice.builder();
        Stream.concat(bean.facts.members.stream(), builder == null ? Stream.empty() : builder.facts().members.stream())
                .filter(member -> !member.is(Modifier.STATIC) && !member.is(ElementKind.CONSTRUCTOR))
                .filter(member -> hasLabel(member) && labelled.stream().noneMatch(slot -> belongsTo(member, slot)))
                .forEach(member -> report(member.element(), member.name()));
        bean.facts
                .creators()
                .filter(each -> each.is(ElementKind.CONSTRUCTOR) && !each.equals(choice.creator()))
                .forEach(this::checkUnused);
    }

    private static boolean hasLabel(Declared member) {
        boolean maySet = member.arity() == 1 && !Marks.isOn(member.element(), Known.TOOL);
        return Marks.isOn(member.element(), Known.DESTINATION)
                || (maySet && Marks.isOn(member.executable().getParameters().get(0), Known.DESTINATION));
    }

    /** By name, so that overridden methods, private setters and a builder's fields count. */
    private static boolean belongsTo(Declared member, Slot slot) {
        return member.name().equalsIgnoreCase("set" + slot.name)
                || member.name().equals(slot.name)
                || Stream.of(slot.field, slot.getter, slot.setter)
                        .anyMatch(own -> own != null && own.name().equals(member.name()));
    }

    private void checkUnused(Declared constructor) {
        for (int i = 0; i < constructor.arity(); i++) {
            Element parameter = constructor.executable().getParameters().get(i);
            if (Marks.isOn(parameter, Known.DESTINATION)) {
                String name =
                        CreatorChoice.parameterNames(bean.facts, constructor).get(i);
                String key = PropertyReader.key(Marks.of(parameter), name);
                if (bean.slots.ofParameter(name, key).filter(labelled::contains).isEmpty()) {
                    report(parameter, name);
                }
            }
        }
    }

    /** A record's component has its label on several members, and gets one message. */
    private void report(Element element, String name) {
        if (reported.add(name)) {
            bean.reading.report.add(
                    bean.facts.siteOf(element, name),
                    Notice.BAD_DESTINATION,
                    "it reaches no property that the model sends. Put it on the setter, or the parameter of the creator or builder, that takes the value");
        }
    }
}

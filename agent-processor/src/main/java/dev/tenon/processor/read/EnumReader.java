package dev.tenon.processor.read;

import dev.tenon.processor.json.Json;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.report.Message;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.ElementKind;
import org.jspecify.annotations.Nullable;

/** Reads an enum's constants. */
final class EnumReader {
    private final TypeFacts facts;
    private final Reading reading;

    EnumReader(Reading reading, JavaType type, Site site) {
        this.facts = new TypeFacts(reading, type, true, site);
        this.reading = reading;
    }

    @Nullable
    Definition read() {
        facts.warn();
        List<Definition.Constant> constants = new ArrayList<>();
        Map<String, String> taken = new HashMap<>();
        for (TypeFacts.Declared member : facts.members) {
            if (member.is(ElementKind.ENUM_CONSTANT)) {
                Site site = reading.step(facts.site, member.element(), member.name());
                Definition.Constant constant = constant(member, site);
                String other = taken.putIfAbsent(constant.value(), member.name());
                if (other != null) {
                    reading.report.add(
                            site, Message.DUPLICATE_NAME, Json.compact(constant.value()), other, "@JsonProperty");
                }
                constants.add(constant);
            }
        }
        if (constants.isEmpty()) {
            facts.unsupported("it has no constants");
            return null;
        }
        TypeFacts.Declared value = facts.jsonValue().orElse(null);
        if (value != null) {
            return computed(constants, value);
        }
        if (facts.annotatedCreator().isPresent()) {
            reading.report.add(
                    facts.site,
                    Message.NOT_HONOURED,
                    "@JsonCreator on an enum without @JsonValue",
                    "List other spellings with @JsonAlias");
        }
        return new Definition.Enumeration(facts.type.name(), facts.description(), constants, null, "string");
    }

    private Definition.Constant constant(TypeFacts.Declared member, Site site) {
        Marks marks = Marks.of(member.element());
        Unhonoured.warn(marks, reading.report, site);
        reading.touch(member.element(), site);
        String value = marks.find(Known.JSON_PROPERTY)
                .filter(mark -> mark.has("value"))
                .map(mark -> mark.text("value"))
                .orElse(PropertyReader.key(marks, member.name()));
        String description = PropertyReader.description(
                marks, reading.notes.javadoc(member.element()).description());
        return new Definition.Constant(member.name(), value, PropertyReader.aliases(marks), description);
    }

    private @Nullable Definition computed(List<Definition.Constant> constants, TypeFacts.Declared value) {
        Scalar scalar = Scalar.of(facts.typeOf(value).className());
        if (scalar == null
                || (scalar.isFormatted() && scalar != Scalar.CHAR)
                || scalar.jsonType().isEmpty()) {
            facts.unsupported("its @JsonValue is not a string, a number or a boolean");
            return null;
        }
        if (value.throwsOtherThan("java.lang.RuntimeException")) {
            facts.unsupported("its @JsonValue method declares a checked exception");
            return null;
        }
        reading.touch(value.element(), reading.step(facts.site, value.element(), value.name()));
        return new Definition.Enumeration(
                facts.type.name(), facts.description(), constants, value.accessor(), scalar.jsonType());
    }
}

package dev.tenon.processor.check;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.json.JsonParser;
import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Definitions;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import java.math.BigDecimal;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Base64;
import java.util.Currency;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** Checks that a default is a value that the runtime's reader will accept. It is stricter: nothing loose passes. */
public final class DefaultCheck {
    private final Definitions definitions;

    private DefaultCheck(Definitions definitions) {
        this.definitions = definitions;
    }

    public static void check(Property property, Definitions definitions, Site site, Report report) {
        Object value = requireNonNull(property.defaultValue());
        try {
            new DefaultCheck(definitions).check(value, property.shape());
        } catch (IllegalArgumentException e) {
            report.add(site, Notice.BAD_DEFAULT, JsonText.compact(value), String.valueOf(e.getMessage()));
        }
    }

    public static boolean fits(Object value, Shape shape, Definitions definitions) {
        try {
            new DefaultCheck(definitions).check(value, shape);
            return true;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    private void check(Object value, Shape shape) {
        if (shape instanceof Shape.As as) {
            check(value, as.inner());
        } else if (shape instanceof Shape.Maybe maybe) {
            if (!value.equals(JsonText.NULL)) {
                check(value, maybe.inner());
            }
        } else if (shape instanceof Shape.Checked checked) {
            check(value, checked.inner());
            checked.constraints()
                    .forEach(constraint -> need(
                            ConstraintCheck.meets(value, constraint, checked.core()),
                            "a value that meets its constraint (" + constraint.inWords() + ")"));
        } else if (shape instanceof Shape.Simple simple && simple.pattern() != null) {
            need(
                    value instanceof String text && simple.pattern().accepts(text, simple.scalar()),
                    "a text in its pattern");
        } else if (shape instanceof Shape.Simple simple) {
            scalar(value, simple.scalar());
        } else if (shape instanceof Shape.Sequence sequence) {
            need(value instanceof List, "a JSON array");
            JsonText.asList(value).forEach(element -> check(element, sequence.element()));
        } else if (shape instanceof Shape.Dictionary dictionary) {
            need(value instanceof Map, "a JSON object");
            boolean numeric = dictionary.key().core() instanceof Shape.Simple key
                    && !key.scalar().jsonType().equals("string");
            JsonText.asObject(value).forEach((key, member) -> {
                check(numeric ? JsonParser.parse(key) : key, dictionary.key());
                check(member, dictionary.value());
            });
        } else {
            named(value, definitions.get(((Shape.Named) shape).key()));
        }
    }

    private void named(Object value, Definition definition) {
        if (definition instanceof Definition.Enumeration enumeration) {
            need(
                    enumeration.valueAccessor() == null,
                    "no default for an enum with @JsonValue, whose values the compiler cannot know; take an Optional");
            List<String> names = enumeration.constants().stream()
                    .map(Definition.Constant::value)
                    .toList();
            need(value instanceof String name && names.contains(name), "one of " + String.join(", ", names));
        } else if (definition instanceof Definition.Converted converted) {
            check(value, converted.wire());
        } else if (definition instanceof Definition.Union union) {
            Map<String, Object> members = new LinkedHashMap<>(JsonText.asObject(value));
            Object tag = members.remove(union.tagKey());
            Optional<Definition.Case> chosen = union.cases().stream()
                    .filter(each -> each.tag().equals(tag))
                    .findFirst();
            need(chosen.isPresent(), "an object whose " + union.tagKey() + " names a case");
            named(members, definitions.get(chosen.orElseThrow().key()));
        } else {
            need(value instanceof Map, "a JSON object");
            Map<String, Object> members = new LinkedHashMap<>(JsonText.asObject(value));
            for (Property property : definitions.flattened(((Definition.Struct) definition).properties())) {
                Object member = members.remove(property.key());
                if (member != null && (property.required() || !member.equals(JsonText.NULL))) {
                    check(member, property.shape());
                }
                // Leaving out a defaulted property of the same type would have the default contain itself.
                boolean endless = member == null
                        && property.defaultValue() != null
                        && property.shape().core() instanceof Shape.Named inner
                        && definitions.get(inner.key()).equals(definition);
                need(member != null || !(property.required() || endless), "the key " + property.key() + " too");
            }
            need(members.isEmpty(), "it without " + members.keySet());
        }
    }

    private static void scalar(Object value, Scalar scalar) {
        if (scalar.isNumber()) {
            need(
                    value instanceof BigDecimal number && fits(number, scalar),
                    "a number that a " + scalar.name().toLowerCase(Locale.ROOT).replace('_', ' ') + " can hold");
        } else if (scalar == Scalar.BOOLEAN) {
            need(value instanceof Boolean, "true or false");
        } else if (!scalar.jsonType().isEmpty()) {
            String form = scalar.hint().isEmpty() ? scalar.format() : scalar.hint();
            need(
                    value instanceof String text && isWellFormed(text, scalar),
                    "a well-formed " + scalar.name().toLowerCase(Locale.ROOT).replace('_', ' ')
                            + (form.isEmpty() ? "" : " (" + form + ")"));
        }
    }

    private static boolean fits(BigDecimal number, Scalar scalar) {
        if (scalar.jsonType().equals("integer")) {
            return number.stripTrailingZeros().scale() <= 0
                    && (scalar.bits() == 0 || number.toBigInteger().bitLength() < scalar.bits());
        }
        double nearest = scalar == Scalar.FLOAT ? number.floatValue() : number.doubleValue();
        return scalar == Scalar.BIG_DECIMAL || (Double.isFinite(nearest) && (nearest != 0 || number.signum() == 0));
    }

    private static boolean isWellFormed(String text, Scalar scalar) {
        Function<String, Object> parser = switch (scalar) {
            case CHAR -> each -> each.length() == 1;
            case BYTES -> Base64.getDecoder()::decode;
            case INSTANT, OFFSET_DATE_TIME -> OffsetDateTime::parse;
            case LOCAL_DATE -> LocalDate::parse;
            case LOCAL_TIME -> LocalTime::parse;
            case LOCAL_DATE_TIME -> LocalDateTime::parse;
            case OFFSET_TIME -> OffsetTime::parse;
            case ZONED_DATE_TIME ->
                each -> ZonedDateTime.parse(each)
                        .getOffset()
                        .equals(OffsetDateTime.parse(each.replaceFirst("\\[.*", ""))
                                .getOffset());
            case YEAR -> Year::parse;
            case YEAR_MONTH -> YearMonth::parse;
            case MONTH_DAY -> MonthDay::parse;
            case DURATION -> Duration::parse;
            case PERIOD -> Period::parse;
            case ZONE_ID -> ZoneId::of;
            case ZONE_OFFSET -> ZoneOffset::of;
            case UUID -> each -> UUID.fromString(each).toString().equalsIgnoreCase(each);
            case URI -> URI::create;
            case PATH -> Path::of;
            case LOCALE -> each -> new Locale.Builder().setLanguageTag(each.replace('_', '-'));
            case CURRENCY -> Currency::getInstance;
            default -> each -> true;
        };
        try {
            boolean mayBeEmpty = scalar == Scalar.STRING || scalar == Scalar.BYTES || scalar == Scalar.PATH;
            return (mayBeEmpty || !text.isEmpty()) && !Boolean.FALSE.equals(parser.apply(text));
        } catch (RuntimeException e) {
            return false;
        }
    }

    private static void need(boolean holds, String wanted) {
        if (!holds) {
            throw new IllegalArgumentException("give " + wanted);
        }
    }
}

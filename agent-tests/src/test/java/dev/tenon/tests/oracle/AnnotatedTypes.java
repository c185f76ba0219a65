package dev.tenon.tests.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A random type with Jackson's annotations, and the types inside it, as the members of one class. */
final class AnnotatedTypes {
    static final String IMPORTS = """
            import com.fasterxml.jackson.annotation.*; import com.fasterxml.jackson.core.*;
            import com.fasterxml.jackson.databind.*; import com.fasterxml.jackson.databind.annotation.*;
            import com.fasterxml.jackson.databind.ser.std.*; import dev.tenon.annotation.Tool;
            import java.lang.annotation.*; import java.time.*; import java.util.*; import made.Shared.*;
            """;
    static final String SHARED = """
            public class Shared {
              public interface Open {}
              public interface Staff extends Open {}
              public static class Mask extends JsonSerializer<Object> {
                public void serialize(Object value, JsonGenerator out, SerializerProvider provider)
                    throws java.io.IOException { out.writeString("***"); }
              }
              @Retention(RetentionPolicy.RUNTIME) @JacksonAnnotationsInside @JsonIgnore public @interface Secret {}
              @Retention(RetentionPolicy.RUNTIME) @JacksonAnnotationsInside @JsonSerialize(using = Mask.class)
              public @interface Masked {}
            }""";
    private static final Pattern HIDES = Pattern.compile("Properties|AutoDetect|View");
    private static final List<String> NAMES = List.of("name", "userId", "homeURL", "pin", "lastSeenAt", "line2");

    final Sample root;
    private final Dice dice;
    private final boolean input;
    private final StringBuilder declarations = new StringBuilder();
    private int count;
    private boolean isDisputed;

    AnnotatedTypes(Dice dice, boolean input) {
        this.dice = dice;
        this.input = input;
        this.root = dice.oneIn(8) ? union(0) : object(0);
    }

    String declarations() {
        return declarations.toString();
    }

    /** Whether its annotations disagree on hiding a value. Then we hide it, and Jackson may not. */
    boolean isDisputed() {
        return isDisputed;
    }

    private boolean isDisputed(ClassForm form, List<AnnotatedProperty> properties, String own, String related) {
        boolean isOverruled = HIDES.matcher(related).find()
                || (input && form == ClassForm.BUILDER)
                || properties.stream()
                        .anyMatch(each ->
                                !each.on(AnnotatedProperty.Place.OVERRIDE).isEmpty());
        boolean hidesEntries =
                HIDES.matcher(own + related).find() && properties.stream().anyMatch(each -> each.has("@JsonAnyGetter"));
        return (HIDES.matcher(own).find() && isOverruled)
                || hidesEntries
                || properties.stream().anyMatch(each -> each.isDisputed(form, input));
    }

    private int marker() {
        return 7_000_000 + count++;
    }

    private Sample any(int depth) {
        Sample sample = switch (dice.between(0, depth < 2 ? 9 - 2 * depth + 3 : 7)) {
            case 0 -> enumeration();
            case 1 -> dice.oneIn(2) ? valueType() : scalar();
            case 9, 10, 11 -> object(depth + 1);
            case 12 -> union(depth + 1);
            default -> scalar();
        };
        return switch (dice.between(0, 9)) {
            case 0 -> sample.inside("List<%s>", "List.of(%s)", "[%s]");
            case 1 -> {
                String key = "entry" + count++;
                Sample map = sample.inside("Map<String, %s>", "Map.of(\"" + key + "\", %s)", "{\"" + key + "\":%s}");
                List<String> keys = new ArrayList<>(map.keys());
                keys.add(key);
                yield new Sample(map.type(), map.value(), map.documents(), keys);
            }
            case 2 -> input ? sample : sample.inside("Optional<%s>", "Optional.of(%s)", "%s");
            default -> sample;
        };
    }

    private Sample scalar() {
        int marker = marker();
        String text = "\"" + marker + "\"";
        return switch (dice.between(0, 9)) {
            case 0 -> Sample.plain("Long", marker + "L", String.valueOf(marker));
            case 1 -> Sample.plain("Integer", dice.pick("0", String.valueOf(marker)), String.valueOf(marker));
            case 2 -> Sample.plain("LocalDate", "LocalDate.of(2024, 2, 29)", "\"2024-02-29\"", "\"29.02.2024\"");
            case 3 -> Sample.plain("String", dice.pick("\"\"", "\"[" + marker + "]\""), text);
            default -> Sample.plain("String", text, text);
        };
    }

    private Sample enumeration() {
        String name = "Choice" + count++;
        String code = "\"code" + marker() + "\"";
        String body = dice.pick(
                "ONE, TWO",
                "ONE, @JsonProperty(CODE) TWO",
                "ONE, @JsonAlias(CODE) TWO",
                "ONE, TWO; @JsonValue public String code() { return this == TWO ? CODE : \"one\"; }",
                "ONE, TWO; @JsonCreator public static # of(String text) { return text.equals(CODE) ? TWO : valueOf(text); }");
        String format = dice.oneIn(6) ? "@JsonFormat(shape = JsonFormat.Shape.NUMBER) " : "";
        declare(format + "public enum # { " + body.replace("CODE", code) + " }", name);
        return Sample.plain(name, name + ".TWO", body.matches(".*(Property|JsonValue).*") ? code : "\"TWO\"", code);
    }

    private Sample valueType() {
        String name = "Wrapped" + count++;
        String text = "\"" + marker() + "\"";
        declare("""
                public static class # {
                  private final String text;
                  @JsonCreator public #(String text) { this.text = text; }
                  @JsonValue public String text() { return text; }
                  public String getInner() { return "9999999"; }
                }""", name);
        return Sample.plain(name, "new " + name + "(" + text + ")", text);
    }

    private Sample union(int depth) {
        String name = "Union" + count++;
        Sample only = object(dice.pick(ClassForm.concrete()), depth + 1, "implements " + name);
        declare(
                "@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = \"kind\") @JsonSubTypes(@JsonSubTypes.Type(value = "
                        + only.type() + ".class, name = \"only\")) public interface # {}",
                name);
        List<String> documents = only.documents().stream()
                .map(document -> "{\"kind\":\"only\"," + document.substring(1))
                .toList();
        return new Sample(name, "(" + name + ") " + only.value(), documents, only.keys());
    }

    private Sample object(int depth) {
        return object(dice.pick(input ? ClassForm.concrete() : List.of(ClassForm.values())), depth, "");
    }

    private Sample object(ClassForm form, int depth, String parent) {
        String name = "Type" + count++;
        List<String> names = new ArrayList<>(NAMES);
        List<AnnotatedProperty> properties = new ArrayList<>();
        for (int left = dice.between(2, depth == 0 ? 4 : 2); left > 0; left--) {
            // No two classes share a name, so that what is unwrapped finds its keys free.
            String property = names.remove(dice.between(0, names.size() - 1)) + (depth == 0 ? "" : "Of" + name);
            boolean isFlag = !form.takesArguments() && dice.oneIn(12);
            Sample sample = isFlag ? Sample.plain("boolean", "true", "true") : any(depth);
            properties.add(new AnnotatedProperty(property, sample, form, dice, input));
        }
        List<String> keys = properties.stream()
                .flatMap(each -> each.keys().stream())
                .filter(key -> !key.endsWith("Alias"))
                .toList();
        String ignored = depth > 0 && parent.isEmpty() && dice.oneIn(12) ? "@JsonIgnoreType " : "";
        String own = classMarks(keys);
        String other = form == ClassForm.BUILDER || form == ClassForm.INHERITING ? classMarks(keys) : "";
        String below = form.hasSubclass() && dice.oneIn(2) ? hidingMark(keys) : "";
        isDisputed |= (input && !ignored.isEmpty()) || isDisputed(form, properties, own, other + below);
        declare(
                form.declaration(name, properties)
                        .replace("HIDING_MARKS ", below)
                        .replace("OTHER_MARKS ", other)
                        .replace("MARKS ", ignored + own)
                        .replace("PARENT", parent),
                name);
        List<String> documents =
                properties.stream().flatMap(each -> each.documents().stream()).toList();
        return new Sample(name, "(" + name + ") " + form.value(name, properties), documents, keys);
    }

    private String classMarks(List<String> keys) {
        String reshaping = dice.pick(
                "@JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class) ",
                input
                        ? "@JsonIgnoreProperties(ignoreUnknown = true) "
                        : "@JsonNaming(PropertyNamingStrategies.KebabCaseStrategy.class) ",
                "@JsonPropertyOrder(alphabetic = true) ",
                "@JsonInclude(JsonInclude.Include.NON_EMPTY) ",
                "@JsonView(Open.class) ");
        String hiding = dice.oneIn(3) ? hidingMark(keys) : "";
        boolean repeats = hiding.startsWith(reshaping.replaceFirst("\\(.*", "("));
        return hiding + (dice.oneIn(2) || repeats ? "" : reshaping);
    }

    private String hidingMark(List<String> keys) {
        String key = '"' + dice.pick(keys) + '"';
        String visibility = dice.pick("getter", "getter", "field", "setter", "isGetter") + "Visibility";
        return dice.pick(
                "@JsonIgnoreProperties(" + key + ") ",
                "@JsonIgnoreProperties(value = " + key + ", " + dice.pick("allowGetters", "allowSetters") + " = true) ",
                "@JsonIncludeProperties({" + key + ", \"" + dice.pick(keys) + "\"}) ",
                "@JsonView(Staff.class) ",
                "@JsonAutoDetect(" + visibility + " = JsonAutoDetect.Visibility." + dice.pick("NONE", "ANY") + ") ");
    }

    private void declare(String source, String name) {
        declarations.append(source.replace("#", name)).append('\n');
    }
}

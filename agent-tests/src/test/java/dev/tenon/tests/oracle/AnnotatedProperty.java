package dev.tenon.tests.oracle;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A property with random annotations of Jackson's, each on one of its members. */
final class AnnotatedProperty {
    enum Place {
        FIELD,
        GETTER,
        /** A setter, a builder's method or a creator's parameter. */
        MUTATOR,
        /** The getter or field of a subclass. */
        OVERRIDE
    }

    private record Placed(String annotation, Place place) {}

    final String name;
    final Sample sample;
    private final List<Placed> annotations = new ArrayList<>();

    AnnotatedProperty(String name, Sample sample, ClassForm form, Dice dice, boolean input) {
        this.name = name;
        this.sample = sample;
        Set<String> kinds = new LinkedHashSet<>();
        for (int left = dice.between(0, 2); left > 0; left--) {
            String annotation = dice.oneIn(2) ? hiding(dice, input) : reshaping(dice, input);
            boolean isNew = kinds.add(annotation.replaceFirst("\\(.*", "").replace("JsonGetter", "JsonProperty"));
            if (isNew) {
                Place place = annotation.matches(".*(Getter|Transient).*") ? Place.GETTER : anyPlace(dice);
                annotations.add(new Placed(annotation, place));
            }
        }
        if (form.hasSubclass() && dice.oneIn(3)) {
            // A key that only a subclass gives, or takes away, is no part of the declared type.
            String hiding = hiding(dice, input);
            boolean takesKeyAway = hiding.startsWith("@JsonProperty") && has(".*Key.*");
            annotations.add(new Placed(takesKeyAway ? "@JsonIgnore" : hiding, Place.OVERRIDE));
        }
    }

    /** Whether one annotation hides it, and another or its creator may bring it back for Jackson. */
    boolean isDisputed(ClassForm form, boolean input) {
        boolean isIgnored = has("@(JsonIgnore|Secret|java.beans.Transient)");
        if (input && has("@Json(Ignore|Include)Properties.*")) {
            // Jackson passes these over for the parameters of a creator.
            return true;
        } else if (input && form.isBuilt() && has(".*READ_ONLY.*")) {
            return true;
        } else if (input && has("@JsonUnwrapped.*") && (form == ClassForm.BUILDER || has(".*WRITE_ONLY.*"))) {
            return true;
        } else if (form.takesArguments() && onParameter().contains("@Secret")) {
            return true;
        } else if (isIgnored && (form == ClassForm.CREATOR || (input && form.isBuilt()))) {
            return true;
        }
        return annotations.size() > 1
                && (isIgnored || has("@JsonAnyGetter") || !on(Place.OVERRIDE).isEmpty());
    }

    boolean has(String pattern) {
        return annotations.stream().anyMatch(each -> each.annotation.matches(pattern));
    }

    private static Place anyPlace(Dice dice) {
        return dice.pick(List.of(Place.FIELD, Place.FIELD, Place.GETTER, Place.GETTER, Place.MUTATOR));
    }

    /** An annotation that can keep the value, or a part of it, out of the JSON. */
    private String hiding(Dice dice, boolean input) {
        if (!sample.keys().isEmpty() && dice.oneIn(2)) {
            return dice.pick("@JsonIgnoreProperties(%s)", "@JsonIncludeProperties(%s)")
                    .formatted('"' + dice.pick(sample.keys()) + '"');
        } else if (!input && dice.oneIn(6)) {
            return dice.pick("@JsonSerialize(using = Mask.class)", "@Masked");
        }
        return dice.pick(
                "@JsonIgnore",
                "@JsonIgnore",
                "@JsonIgnore(false)",
                "@Secret",
                "@java.beans.Transient",
                "@JsonProperty(access = JsonProperty.Access.WRITE_ONLY)",
                "@JsonProperty(access = JsonProperty.Access.READ_ONLY)",
                "@JsonView(Open.class)",
                "@JsonView(Staff.class)",
                input ? "@JsonIgnore" : "@JsonBackReference(\"" + name + "\")");
    }

    private String reshaping(Dice dice, boolean input) {
        List<String> choices = new ArrayList<>(List.of(
                "@JsonProperty",
                "@JsonProperty(\"" + name + "Key\")",
                "@JsonGetter(\"" + name + "Key\")",
                "@JsonAlias(\"" + name + "Alias\")",
                "@JsonInclude(JsonInclude.Include." + dice.pick("NON_EMPTY", "NON_DEFAULT", "ALWAYS") + ")"));
        List<String> ofType = new ArrayList<>();
        if (sample.isObject()) {
            // When it reads, Jackson wants the prefix on the keys of deeper objects too, which it never writes.
            if (!input || sample.documents().stream().noneMatch(each -> each.lastIndexOf('{') > 0)) {
                ofType.add("@JsonUnwrapped(prefix = \"" + name + "_\")");
            }
            ofType.add("@JsonUnwrapped");
        } else if (sample.type().matches("Long|Integer")) {
            ofType.add("@JsonFormat(shape = JsonFormat.Shape.STRING)");
            ofType.add("@JsonSerialize(using = ToStringSerializer.class)");
        } else if (sample.type().equals("LocalDate")) {
            ofType.add("@JsonFormat(pattern = \"dd.MM.yyyy\")");
        } else if (sample.value().startsWith("\"[")) {
            ofType.add("@JsonRawValue");
        } else if (sample.type().startsWith("Map") && !input) {
            ofType.add("@JsonAnyGetter");
        } else if (sample.type().startsWith("List") && !input) {
            ofType.add("@JsonSerialize(contentUsing = Mask.class)");
        }
        return dice.pick(ofType.isEmpty() || dice.oneIn(3) ? choices : ofType);
    }

    /** The annotations at these places, less those that do not compile on the given kind of member. */
    String on(Place member, Place... others) {
        String barred = switch (member) {
            case FIELD -> ".*(JsonGetter|Transient).*";
            case GETTER, OVERRIDE -> "";
            case MUTATOR -> ".*(JsonGetter|Transient|AnyGetter|RawValue).*";
        };
        return annotations.stream()
                .filter(each -> each.place == member || List.of(others).contains(each.place))
                .map(each -> each.annotation + " ")
                .filter(annotation -> !annotation.matches(barred))
                .collect(joining());
    }

    /** Those of the mutator that a parameter can have. */
    String onParameter() {
        return on(Place.MUTATOR)
                .replaceAll("@Json(Ignore|BackReference|IgnoreProperties|IncludeProperties)(\\([^)]*\\))? ", "");
    }

    String capitalized() {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    String getter() {
        return (sample.type().equals("boolean") ? "is" : "get") + capitalized();
    }

    /** The keys that it may go by. */
    List<String> keys() {
        Set<String> keys = new LinkedHashSet<>(
                List.of(name, name.replaceAll("\\p{Lu}+", "_$0").toLowerCase(Locale.ROOT)));
        for (String key : List.of(name + "Key", name + "Alias")) {
            if (has(".*" + key + ".*")) {
                keys.add(key);
            }
        }
        return List.copyOf(keys);
    }

    /** Objects with this property alone, under each key that it may go by. */
    List<String> documents() {
        List<String> documents = new ArrayList<>();
        for (String inner : sample.documents()) {
            keys().forEach(key -> documents.add("{\"" + key + "\":" + inner + "}"));
            if (has("@JsonUnwrapped.*")) {
                documents.add(inner);
                documents.add(inner.replaceFirst("\"", "\"" + name + "_"));
            }
        }
        return documents;
    }
}

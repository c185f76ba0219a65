package dev.tenon.tests.oracle;

import static dev.tenon.tests.oracle.AnnotatedProperty.Place.FIELD;
import static dev.tenon.tests.oracle.AnnotatedProperty.Place.GETTER;
import static dev.tenon.tests.oracle.AnnotatedProperty.Place.MUTATOR;
import static dev.tenon.tests.oracle.AnnotatedProperty.Place.OVERRIDE;
import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * The ways in which people write a class. In a pattern, {@code #} is the class, and what stands in angle quotes is
 * repeated for each property: with commas between, if it starts with one.
 */
enum ClassForm {
    RECORD("MARKS public record #(«,ON_COMPONENT TYPE NAME») PARENT {}", "new #(«,VALUE»)"),
    RECORD_WITH_ACCESSORS("""
            MARKS public record #(«,ON_FIELD TYPE NAME») PARENT {
            «  ON_GETTER public TYPE NAME() { return NAME; }
            »}""", "new #(«,VALUE»)"),
    FIELDS("""
            MARKS public static class # PARENT {
            «  ON_COMPONENT public TYPE NAME;
            »  # fill() { «NAME = VALUE; »return this; }
            }""", "new #().fill()"),
    BEAN("""
            MARKS public static class # PARENT {
            «  ON_FIELD private TYPE NAME;
              ON_GETTER public TYPE GETTER() { return NAME; }
              ON_SETTER public void setCAPITAL(TYPE NAME) { this.NAME = NAME; }
            »  # fill() { «NAME = VALUE; »return this; }
            }""", "new #().fill()"),
    INHERITING("""
            OTHER_MARKS public abstract static class #Base PARENT {
            «  ON_FIELD protected TYPE NAME;
              ON_GETTER public TYPE GETTER() { return NAME; }
              ON_SETTER public void setCAPITAL(TYPE NAME) { this.NAME = NAME; }
            »}
            MARKS public static class # extends #Base {
            «  ON_OVERRIDE public TYPE GETTER() { return NAME; }
            »  # fill() { «NAME = VALUE; »return this; }
            }""", "new #().fill()"),
    CREATOR("""
            MARKS public static class # PARENT {
            «  ON_FIELD private final TYPE NAME;
              ON_GETTER public TYPE GETTER() { return NAME; }
            »  @JsonCreator public #(«,NAMED TYPE NAME») { «this.NAME = NAME; »}
            }""", "new #(«,VALUE»)"),
    CONSTRUCTOR_PROPERTIES("""
            MARKS public static class # PARENT {
            «  ON_FIELD private final TYPE NAME;
              ON_GETTER public TYPE GETTER() { return NAME; }
            »  @java.beans.ConstructorProperties({«,"NAME"»})
              public #(«,ON_PARAMETER TYPE aCAPITAL») { «NAME = aCAPITAL; »}
            }""", "new #(«,VALUE»)"),
    BUILDER("""
            MARKS @JsonDeserialize(builder = #.Maker.class) public static class # PARENT {
            «  ON_FIELD private TYPE NAME;
              ON_GETTER public TYPE GETTER() { return NAME; }
            »  private #() {}
              OTHER_MARKS @JsonPOJOBuilder(withPrefix = "set", buildMethodName = "make") public static class Maker {
                private final # made = new #();
            «    ON_SETTER public Maker setCAPITAL(TYPE NAME) { made.NAME = NAME; return this; }
            »    public # make() { return made; }
              }
            }""", "new #.Maker()«.setCAPITAL(VALUE)».make()"),
    /** From here on, the value is of another class than the declared one. */
    INTERFACE("""
            MARKS public interface # {
            «  ON_GETTER TYPE GETTER();
            »}
            HIDING_MARKS public static class #Impl implements # {
            «  ON_SUBCLASS_FIELD private TYPE NAME = VALUE;
              ON_SUBCLASS public TYPE GETTER() { return NAME; }
            »}""", "new #Impl()"),
    SUBCLASS("""
            MARKS public static class # {
            «  ON_FIELD protected TYPE NAME = VALUE;
              ON_GETTER public TYPE GETTER() { return NAME; }
            »}
            HIDING_MARKS public static class #Impl extends # {
            «  ON_SUBCLASS public TYPE GETTER() { return NAME; }
            »}""", "new #Impl()"),
    NARROWED("""
            MARKS public interface #Face {
            «  ON_GETTER TYPE GETTER();
            »}
            @JsonSerialize(as = #Face.class) public static class # implements #Face {
            «  public TYPE GETTER() { return VALUE; }
            »  public String getInner() { return "9999999"; }
            }""", "new #()");

    private final String declaration;
    private final String value;

    ClassForm(String declaration, String value) {
        this.declaration = declaration;
        this.value = value;
    }

    /** The forms of a class that can be sent, and can be a case of a union. */
    static List<ClassForm> concrete() {
        return List.of(values()).subList(0, List.of(values()).indexOf(INTERFACE));
    }

    boolean hasSubclass() {
        return this == INHERITING || this == INTERFACE || this == SUBCLASS;
    }

    /** Whether its values go through a creator or a builder, which Jackson reads by their own annotations. */
    boolean isBuilt() {
        return takesArguments() || this == BUILDER;
    }

    boolean takesArguments() {
        return value.contains(",");
    }

    /** The source, still with the placeholders that are about the whole class. */
    String declaration(String name, List<AnnotatedProperty> properties) {
        return expand(declaration, name, properties);
    }

    String value(String name, List<AnnotatedProperty> properties) {
        return expand(value, name, properties);
    }

    private static String expand(String pattern, String name, List<AnnotatedProperty> properties) {
        String[] parts = pattern.replace("#", name).split("[«»]", -1);
        for (int i = 1; i < parts.length; i += 2) {
            String part = parts[i];
            parts[i] = properties.stream()
                    .map(property -> fill(part.replaceFirst("^,", ""), property))
                    .collect(joining(part.startsWith(",") ? ", " : ""));
        }
        return String.join("", parts);
    }

    private static String fill(String pattern, AnnotatedProperty property) {
        String named = property.onParameter().contains("@JsonProperty")
                ? property.onParameter()
                        .replace("@JsonProperty ", "@JsonProperty(\"NAME\") ")
                        .replace("(access", "(value = \"NAME\", access")
                : property.onParameter() + "@JsonProperty(\"NAME\") ";
        String hiding = property.on(OVERRIDE);
        boolean isOnField =
                property.name.length() % 2 == 0 && !hiding.contains("Transient") && pattern.contains("SUBCLASS_FIELD");
        return pattern.replace("ON_COMPONENT ", property.on(FIELD, GETTER, MUTATOR))
                .replace("ON_FIELD ", property.on(FIELD))
                .replace("ON_GETTER ", property.on(GETTER))
                .replace("ON_SETTER ", property.on(MUTATOR))
                .replace("ON_PARAMETER ", property.onParameter())
                .replace("ON_OVERRIDE ", hiding)
                .replace("ON_SUBCLASS_FIELD ", isOnField ? hiding : "")
                .replace("ON_SUBCLASS ", isOnField ? "" : hiding)
                .replace("NAMED ", named)
                .replace("GETTER", property.getter())
                .replace("CAPITAL", property.capitalized())
                .replace("NAME", property.name)
                .replace("TYPE", property.sample.type())
                .replace("VALUE", property.sample.value());
    }
}

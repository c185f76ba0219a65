package dev.tenon.processor.foreign;

import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Jackson's annotations by name, and what the simple ones say. Jackson 3 moved only those of databind. */
public final class Jackson {
    private static final String PACKAGE = "com.fasterxml.jackson.annotation.";

    public static final String ALIAS = PACKAGE + "JsonAlias";
    public static final String ANY_GETTER = PACKAGE + "JsonAnyGetter";
    public static final String AUTO_DETECT = PACKAGE + "JsonAutoDetect";
    public static final String BACK_REFERENCE = PACKAGE + "JsonBackReference";
    public static final String CLASS_DESCRIPTION = PACKAGE + "JsonClassDescription";
    public static final String CREATOR = PACKAGE + "JsonCreator";
    public static final String DESCRIPTION = PACKAGE + "JsonPropertyDescription";
    public static final String FORMAT = PACKAGE + "JsonFormat";
    public static final String GETTER = PACKAGE + "JsonGetter";
    public static final String IGNORE_PROPERTIES = PACKAGE + "JsonIgnoreProperties";
    public static final String IGNORE_TYPE = PACKAGE + "JsonIgnoreType";
    public static final String INCLUDE = PACKAGE + "JsonInclude";
    public static final String INCLUDE_PROPERTIES = PACKAGE + "JsonIncludeProperties";
    public static final String PROPERTY = PACKAGE + "JsonProperty";
    public static final String PROPERTY_ORDER = PACKAGE + "JsonPropertyOrder";
    public static final String RAW_VALUE = PACKAGE + "JsonRawValue";
    public static final String SETTER = PACKAGE + "JsonSetter";
    public static final String SUB_TYPES = PACKAGE + "JsonSubTypes";
    public static final String TYPE_INFO = PACKAGE + "JsonTypeInfo";
    public static final String TYPE_NAME = PACKAGE + "JsonTypeName";
    public static final String UNWRAPPED = PACKAGE + "JsonUnwrapped";
    public static final String VALUE = PACKAGE + "JsonValue";
    public static final String VIEW = PACKAGE + "JsonView";
    public static final String CONSTRUCTOR_PROPERTIES = "java.beans.ConstructorProperties";
    public static final String NODE = "com.fasterxml.jackson.databind.JsonNode";

    private static final String IGNORE = PACKAGE + "JsonIgnore";
    private static final String SERIALIZE = "com.fasterxml.jackson.databind.annotation.JsonSerialize";

    /** With one of these, Jackson takes a member for a property, whatever its name and access. */
    private static final Set<String> IMPLYING = Set.of(
            "JsonSerialize",
            "JsonView",
            "JsonFormat",
            "JsonTypeInfo",
            "JsonRawValue",
            "JsonUnwrapped",
            "JsonManagedReference");

    /** These apply to a container's elements as they do to the container. */
    private static final Set<String> INHERITED = Set.of(IGNORE_PROPERTIES, INCLUDE_PROPERTIES, FORMAT);

    private Jackson() {}

    public static boolean owns(String className) {
        return className.startsWith("com.fasterxml.jackson.") || className.startsWith("tools.jackson.");
    }

    /** The annotations of a simple name, from either version. */
    public static List<Mark> named(Marks marks, String simpleName) {
        return marks.filter(mark -> owns(mark.type()) && mark.simpleName().equals(simpleName))
                .all();
    }

    /** The first value that is given for an attribute of such an annotation, or the empty string. */
    public static String text(Marks marks, String simpleName, String key) {
        return named(marks, simpleName).stream()
                .map(mark -> mark.text(key))
                .filter(text -> !isPlaceholder(text))
                .findFirst()
                .orElse("");
    }

    /** Annotations cannot hold null, so these classes stand for none. */
    public static boolean isPlaceholder(String value) {
        return value.isEmpty() || value.equals("java.lang.Void") || (owns(value) && value.endsWith(".None"));
    }

    static boolean isToString(String serializer) {
        return owns(serializer) && serializer.endsWith(".ToStringSerializer");
    }

    public static boolean writesAsString(Marks marks) {
        return isToString(text(marks, "JsonSerialize", "using"));
    }

    /** Whether the annotations of one accessor make Jackson pass it over. */
    public static boolean ignores(Marks marks) {
        return marks.has(IGNORE) ? marks.enables(IGNORE) : marks.enables("java.beans.Transient");
    }

    /** Whether a member is declared to be a property. */
    public static boolean declaresProperty(Marks marks) {
        return marks.has(PROPERTY) || marks.has(GETTER) || marks.has(SETTER);
    }

    public static boolean impliesProperty(Marks marks) {
        return isAnyGetter(marks)
                || marks.all().stream().anyMatch(mark -> owns(mark.type()) && IMPLYING.contains(mark.simpleName()));
    }

    /** The same for reading, which the annotations that are only about writing have no part in. */
    public static boolean impliesSettable(Marks marks) {
        return impliesProperty(marks.filter(mark -> !mark.simpleName().matches("Json(Serialize|RawValue|AnyGetter)")));
    }

    public static boolean isAnyGetter(Marks marks) {
        return isEnabled(marks, ANY_GETTER);
    }

    public static boolean unwraps(Marks marks) {
        return isEnabled(marks, UNWRAPPED);
    }

    private static boolean isEnabled(Marks marks, String type) {
        return marks.find(type).filter(mark -> !mark.denies("enabled")).isPresent();
    }

    /** The key that is written out, or the empty string. */
    public static String explicitName(Marks marks) {
        return Stream.of(GETTER, SETTER, PROPERTY)
                .map(type -> marks.text(type, "value"))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** The class of the {@code @JsonView} on a method or parameter, or the empty string. */
    public static String view(Marks marks) {
        return marks.findAll(VIEW).stream()
                .flatMap(mark -> mark.list("value", String.class).stream())
                .findFirst()
                .orElse("");
    }

    /** Those on a use of a class that change what is inside it. */
    public static Marks reachingInside(Marks use) {
        return use.filter(mark -> INHERITED.contains(mark.type()) || mark.type().equals(UNWRAPPED));
    }

    /** What the annotations of a list, an array, a map or an optional say of its content. */
    public static Marks forContent(Marks container) {
        Marks content = container.filter(mark -> INHERITED.contains(mark.type()));
        return content.plus(serialize("as", text(container, "JsonSerialize", "contentAs")))
                .plus(serialize("using", text(container, "JsonSerialize", "contentUsing")));
    }

    /** The same for a map's values and an optional's content, which alone can be left out. */
    public static Marks forValues(Marks container) {
        String inclusion = container.text(INCLUDE, "content");
        return forContent(container)
                .plus(inclusion.isEmpty() ? Marks.NONE : Marks.of(INCLUDE, Map.of("value", inclusion)));
    }

    /** A map's inclusion, less what it says of the map itself. */
    public static Marks contentInclusion(Marks map) {
        return Marks.of(INCLUDE, Map.of("content", map.text(INCLUDE, "content")));
    }

    public static Marks forKeys(Marks map) {
        return serialize("using", text(map, "JsonSerialize", "keyUsing"));
    }

    private static Marks serialize(String key, String value) {
        return value.isEmpty() ? Marks.NONE : Marks.of(SERIALIZE, Map.of(key, value));
    }

    /** Those that can make Jackson write less of a value than its declared type has. */
    public static Marks narrowing(Marks marks) {
        return marks.filter(mark -> mark.type().equals(IGNORE_PROPERTIES)
                || mark.type().equals(INCLUDE_PROPERTIES)
                || (owns(mark.type()) && mark.simpleName().equals("JsonSerialize")));
    }
}

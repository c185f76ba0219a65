package dev.tenon.processor.foreign;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Constraint;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Snippet;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Spring Data's requests for a page, and its pages. */
public final class SpringData {
    private static final String PACKAGE = "org.springframework.data.domain.";
    private static final String SORT = PACKAGE + "Sort";
    private static final String PAGING = "dev.tenon.tool.dispatch.Paging";
    private static final int USUAL_SIZE = 20;
    private static final int MAX_SIZE = 200;

    private static final String ORDERS =
            "{" + SORT + "}.by({" + PAGING + "}.orders(%s, {" + SORT + ".Order}::asc, {" + SORT + ".Order}::desc))";
    private static final String ENTRIES =
            "%s.stream().map(order -> order.getProperty() + \",\" + order.getDirection()).toList()";
    private static final String SORT_MEANING = "The properties to sort by, each like \"name\" or \"name,desc\".";
    // A property's path goes into a query, so it may be nothing else.
    private static final Shape SORT_SHAPE = new Shape.Sequence(
            new Shape.Checked(
                    new Shape.Simple(Scalar.STRING),
                    List.of(new Constraint.Matches("[A-Za-z_][A-Za-z0-9_.]*(, ?(asc|desc|ASC|DESC))?", 0))),
            false,
            null);
    private static final TypeName STRINGS = ParameterizedTypeName.get(List.class, String.class);

    private SpringData() {}

    public static boolean isPageable(JavaType type) {
        return type.is(PACKAGE + "Pageable") || type.is(PACKAGE + "PageRequest");
    }

    public static boolean isSort(JavaType type) {
        return type.is(SORT);
    }

    public static boolean isPage(JavaType type) {
        return type.extendsAny(PACKAGE + "Slice");
    }

    /** These repeat the request, and their getters throw if the page is the whole list. */
    public static boolean isEchoOfRequest(String property) {
        return property.equals("pageable") || property.equals("sort");
    }

    /** What a {@code Pageable} or a {@code Sort} is when a model leaves it out, as JSON. */
    public static Optional<Object> defaultOf(JavaType type) {
        if (isSort(type)) {
            return Optional.of(usualSort(type.marks()));
        }
        return isPageable(type) ? Optional.of(Map.of()) : Optional.empty();
    }

    /** The annotations that make one {@code Pageable} differ from another. */
    public static Marks settings(Marks marks) {
        return marks.filter(mark -> mark.type().startsWith("org.springframework.data.web."));
    }

    /** What a model sends for a {@code Pageable} with these annotations. */
    public static Definition.Struct paging(Marks marks) {
        Mark usual = settings(marks).all().stream()
                .filter(mark -> mark.simpleName().equals("PageableDefault"))
                .findFirst()
                .orElse(new Mark("", Map.of("size", USUAL_SIZE)));
        long size = Math.max(1, usual.number("size", usual.number("value", 10)));
        long page = Math.max(0, usual.number("page", 0));
        List<Property> properties = List.of(
                number("page", "The page's number, from 0.", page, 0, Integer.MAX_VALUE),
                number("size", "How many rows a page has.", size, 1, Math.max(MAX_SIZE, size)),
                new Property("sort", "sort", STRINGS, SORT_SHAPE, SORT_MEANING, false, usualSort(marks), List.of()));
        List<Definition.Argument> arguments = properties.stream()
                .map(property -> new Definition.Argument(property.type(), property.javaName(), null))
                .toList();
        return new Definition.Struct(
                ClassName.bestGuess(PAGING),
                "",
                properties.stream()
                        .map(property -> new Definition.Member(property, property.javaName() + "()", null, false))
                        .toList(),
                new Definition.Creator(null, arguments, null, false, null),
                List.of(),
                false,
                List.of(),
                false,
                false,
                false,
                false);
    }

    /** The shape is that of {@link #paging}. */
    public static Definition pageable(JavaType type, Shape paging) {
        return converted(
                type,
                "",
                ClassName.bestGuess(PAGING),
                paging,
                "{" + PACKAGE + "PageRequest}.of({}.page(), {}.size(), " + ORDERS.formatted("{}.sort()") + ")",
                "new {" + PAGING + "}({}.getPageNumber(), {}.getPageSize(), " + ENTRIES.formatted("{}.getSort()")
                        + ")");
    }

    public static Definition sort(JavaType type) {
        return converted(type, SORT_MEANING, STRINGS, SORT_SHAPE, ORDERS.formatted("{}"), ENTRIES.formatted("{}"));
    }

    private static Definition converted(
            JavaType type, String description, TypeName wireType, Shape wire, String fromWire, String toWire) {
        return new Definition.Converted(
                type.name(),
                description,
                wireType,
                wire,
                Snippet.parse(fromWire).on("value"),
                Snippet.parse(toWire).on("value"),
                false,
                false);
    }

    private static Property number(String name, String description, long usual, long min, long max) {
        Shape shape = new Shape.Checked(
                new Shape.Simple(Scalar.INT),
                List.of(
                        new Constraint.Bound(BigDecimal.valueOf(min), true, true),
                        new Constraint.Bound(BigDecimal.valueOf(max), false, true)));
        return new Property(name, name, TypeName.INT, shape, description, false, BigDecimal.valueOf(usual), List.of());
    }

    /** From {@code @PageableDefault}, {@code @SortDefault} or a list of those. */
    private static List<String> usualSort(Marks marks) {
        List<String> entries = new ArrayList<>();
        for (Mark mark : settings(marks).all()) {
            List<Mark> listed = mark.list("value", Mark.class);
            for (Mark each : listed.isEmpty() ? List.of(mark) : listed) {
                String direction = each.text("direction").equals("DESC") ? ",desc" : "";
                Stream.concat(each.list("sort", String.class).stream(), each.list("value", String.class).stream())
                        .forEach(property -> entries.add(property.contains(",") ? property : property + direction));
            }
        }
        return entries;
    }
}

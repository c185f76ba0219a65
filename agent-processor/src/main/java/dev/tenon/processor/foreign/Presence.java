package dev.tenon.processor.foreign;

import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What other libraries' annotations say of whether a value must be sent. Only what is written out counts. */
public final class Presence {
    private static final String SPRING_WEB = "org.springframework.web.bind.annotation.";
    private static final String TOOL_PARAM = "org.springframework.ai.tool.annotation.ToolParam";
    private static final String TO_CREATE = "Leave it out to create a new one.";
    private static final String BY_SERVER = "The application sets it, so leave it out to create a new one.";

    /** The annotations of values that the application makes, with what the model is told of them. */
    private static final Map<String, String> GENERATED = Map.ofEntries(
            Map.entry("jakarta.persistence.GeneratedValue", TO_CREATE),
            Map.entry("javax.persistence.GeneratedValue", TO_CREATE),
            Map.entry("org.hibernate.annotations.UuidGenerator", TO_CREATE),
            Map.entry("jakarta.persistence.Version", BY_SERVER),
            Map.entry("javax.persistence.Version", BY_SERVER),
            Map.entry("org.hibernate.annotations.CreationTimestamp", BY_SERVER),
            Map.entry("org.hibernate.annotations.UpdateTimestamp", BY_SERVER),
            Map.entry("org.hibernate.annotations.CurrentTimestamp", BY_SERVER),
            Map.entry("org.hibernate.annotations.Generated", BY_SERVER),
            Map.entry("org.springframework.data.annotation.Version", BY_SERVER),
            Map.entry("org.springframework.data.annotation.CreatedBy", BY_SERVER),
            Map.entry("org.springframework.data.annotation.CreatedDate", BY_SERVER),
            Map.entry("org.springframework.data.annotation.LastModifiedBy", BY_SERVER),
            Map.entry("org.springframework.data.annotation.LastModifiedDate", BY_SERVER),
            Map.entry("com.baomidou.mybatisplus.annotation.Version", BY_SERVER));

    private Presence() {}

    /** What to tell the model of a value that the application makes, or the empty string for any other. */
    public static String noteIfGenerated(Marks marks) {
        for (Mark mark : marks.all()) {
            if (GENERATED.containsKey(mark.type())) {
                return GENERATED.get(mark.type());
            } else if (isNullInSomeGroups(mark) || isGeneratedTableId(mark)) {
                return TO_CREATE;
            } else if (isReadOnly(mark) || isFilled(mark)) {
                return BY_SERVER;
            }
        }
        return "";
    }

    private static boolean isNullInSomeGroups(Mark mark) {
        return mark.type().endsWith(".validation.constraints.Null") && mark.has("groups");
    }

    private static boolean isGeneratedTableId(Mark mark) {
        return mark.type().equals("com.baomidou.mybatisplus.annotation.TableId")
                && !mark.text("type").equals("INPUT");
    }

    private static boolean isFilled(Mark mark) {
        return mark.type().equals("com.baomidou.mybatisplus.annotation.TableField")
                && !mark.text("fill").matches("|DEFAULT");
    }

    private static boolean isReadOnly(Mark mark) {
        return Descriptions.isDocumentation(mark)
                && (mark.flag("readOnly") || mark.text("accessMode").equals("READ_ONLY"));
    }

    public static boolean saysOptional(Marks marks) {
        return speaking(marks)
                .anyMatch(mark -> mark.denies("required")
                        || mark.text("requiredMode").equals("NOT_REQUIRED")
                        || mark.text("isRequired").equals("FALSE")
                        || mark.flag("nullable")
                        || Descriptions.hides(mark));
    }

    public static boolean saysRequired(Marks marks) {
        return marks.all().stream().anyMatch(mark -> mark.simpleName().matches("NonNull|Nonnull"))
                || speaking(marks)
                        .anyMatch(mark -> mark.flag("required")
                                || mark.text("requiredMode").equals("REQUIRED")
                                || mark.text("isRequired").equals("TRUE")
                                || (mark.type().equals(TOOL_PARAM) && !mark.denies("required")));
    }

    /** A default as a request would carry it. What the framework applies outranks what a document only states. */
    public static Optional<String> defaultText(Marks marks) {
        Stream<String> applied = marks.all().stream()
                .filter(mark -> isBinding(mark) && mark.has(defaultKey(mark)))
                .map(mark -> mark.text(defaultKey(mark)));
        Stream<String> stated = speaking(marks)
                .filter(mark -> Descriptions.isDocumentation(mark) && !saysRequired(marks))
                .map(mark -> mark.text("defaultValue"))
                .filter(text -> !text.isEmpty());
        return Stream.concat(applied, stated).findFirst();
    }

    /** Whether the framework works a default out when the application starts. */
    public static boolean isPlaceholder(String defaultText) {
        return defaultText.contains("${") || defaultText.contains("#{");
    }

    private static String defaultKey(Mark mark) {
        return mark.simpleName().equals("DefaultValue") ? "value" : "defaultValue";
    }

    private static boolean isBinding(Mark mark) {
        return mark.type().startsWith(SPRING_WEB)
                || mark.type().startsWith("io.micronaut.http.annotation.")
                || mark.type().endsWith(".ws.rs.DefaultValue");
    }

    private static Stream<Mark> speaking(Marks marks) {
        return Descriptions.withNested(marks).all().stream()
                .filter(mark -> isBinding(mark)
                        || Descriptions.isDocumentation(mark)
                        || mark.type().equals(Jackson.PROPERTY)
                        || mark.type().equals(TOOL_PARAM));
    }
}

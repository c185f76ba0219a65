package dev.tenon.processor.read.tools;

import com.palantir.javapoet.TypeName;
import dev.tenon.processor.foreign.Presence;
import dev.tenon.processor.foreign.RequestValues;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Argument;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.read.Known;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.read.beans.ContextMarks;
import dev.tenon.processor.read.beans.Defaults;
import dev.tenon.processor.read.beans.PropertyReader;
import dev.tenon.processor.read.types.ShapeReader;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Site;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parameter whose value is the caller's: by {@code @FromContext}, or by what a web framework would do with it. */
final class CallerParameter {
    private final ShapeReader shapes;
    private final Reading reading;
    private final JavaType type;
    private final String name;
    private final Site site;

    /** The type without an {@code Optional} around it. */
    private final JavaType content;

    private final @Nullable Mark explicit;
    private final RequestValues.@Nullable Source source;

    CallerParameter(ShapeReader shapes, JavaType type, String name, Site site) {
        this.shapes = shapes;
        this.reading = shapes.reading();
        this.type = type;
        this.name = name;
        this.site = site;
        this.content = isWrapped(type) ? type.argument(0).plus(type.marks()) : type;
        Marks marks = ContextMarks.withMeta(reading, type.marks());
        this.explicit = marks.find(Known.FROM_CONTEXT).orElse(null);
        this.source = RequestValues.byAnnotation(marks, name)
                .or(() -> RequestValues.byType(content, marks))
                .orElse(null);
    }

    private static boolean isWrapped(JavaType type) {
        return type.is("java.util.Optional") && type.argument(0).form() != JavaType.Form.UNBOUNDED;
    }

    boolean applies() {
        return explicit != null || (source != null && !type.marks().has(Known.PARAM));
    }

    /** Whether release 0.1.0 may have let the model send it. */
    boolean wasTheModels() {
        return source != null;
    }

    Argument.FromCaller read(ContextKeys keys) {
        touch(type);
        TypeName keyType = content.erased().box();
        String key = ContextKeys.expression(content, keyName());
        boolean hasOwnName = explicit != null && !explicit.text("value").isEmpty();
        String origin = source == null || hasOwnName ? "" : source.origin();
        keys.add(keyType, new ContextKeys.Use(key, origin, explicit != null, site));
        boolean keepsComponent = explicit == null && shapes.hasForm(type, true, site);
        if (keepsComponent) {
            reading.report.add(
                    site,
                    Notice.FROM_CONTEXT,
                    "because of " + origin + ", this value comes from the caller, and not from the model. Set " + key
                            + " in the context. To end this warning, add @FromContext, or @Param if the model is to choose it");
        }
        return new Argument.FromCaller(
                property(), content.name().box(), keyType, keyName(), isWrapped(type), keepsComponent);
    }

    private String keyName() {
        if (explicit != null && !explicit.text("value").isEmpty()) {
            return explicit.text("value");
        }
        return source == null ? "" : source.keyName();
    }

    /** Generated code names the type in full, though it never looks inside it. */
    private void touch(JavaType named) {
        if (named.form() == JavaType.Form.VARIABLE) {
            reading.report.add(site, Notice.GENERIC_CLASS, named);
        } else if (named.form() == JavaType.Form.DECLARED) {
            reading.touch(named.declaration(), site);
        }
        if (named.isRaw()) {
            reading.touchRawType();
        }
        named.parts().forEach(this::touch);
    }

    private Property property() {
        Marks marks = type.marks();
        boolean saysOptional = marks.isNullable() || Presence.saysOptional(marks);
        if (Defaults.isGiven(marks) && shapes.hasForm(content, true, site)) {
            Property read =
                    new PropertyReader(shapes, true).read(name, name, content, "", PropertyReader.Role.PARAMETER, site);
            boolean required = read.required() && !isWrapped(type);
            return new Property(name, name, type.name(), read.shape(), "", required, read.defaultValue(), List.of());
        }
        boolean required = type.isPrimitive() || !(saysOptional || isWrapped(type));
        return new Property(name, name, type.name(), new Shape.LeftOut(), "", required, null, List.of());
    }
}

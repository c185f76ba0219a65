package dev.tenon.processor.read.beans;

import dev.tenon.processor.foreign.RequestValues;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.read.Known;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.TypeElement;

/** Finds the annotations that say that a value is the caller's, and not the model's. */
public final class ContextMarks {
    private ContextMarks() {}

    /** These annotations, then those on them, and so on. Applications wrap the framework's in ones of their own. */
    public static Marks withMeta(Reading reading, Marks marks) {
        List<Mark> all = new ArrayList<>(marks.all());
        Set<String> opened = new HashSet<>();
        for (int i = 0; i < all.size(); i++) {
            String name = all.get(i).type();
            TypeElement annotation = name.startsWith("java.") || !opened.add(name) ? null : reading.find(name);
            if (annotation != null) {
                all.addAll(Marks.of(annotation).all());
            }
        }
        return new Marks(all);
    }

    /** Only a tool's own parameter can come from the context. Inside an object, the model would choose the value. */
    static void checkProperty(Reading reading, JavaType type, Site site) {
        Marks marks = withMeta(reading, type.marks());
        if (marks.has(Known.FROM_CONTEXT)) {
            reading.report.add(
                    site,
                    Notice.BAD_CONTEXT,
                    "@FromContext has no effect inside an object that the model sends. Make it a parameter of the tool");
        } else if (!marks.has(Known.PARAM)) {
            RequestValues.byAnnotation(marks, "")
                    .ifPresent(source -> reading.report.add(
                            site,
                            Notice.FROM_CONTEXT,
                            "despite " + source.origin()
                                    + ", the model chooses this value, since it is inside an object."
                                    + " Make it a parameter of the tool, or mark it @Param if that is meant"));
        }
    }
}

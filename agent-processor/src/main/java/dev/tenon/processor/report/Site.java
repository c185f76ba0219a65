package dev.tenon.processor.report;

import java.util.List;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * Where a finding is: the trail that led there, and the nearest element on it that this compilation has the source of.
 */
public record Site(
        @Nullable Element anchor, String name, @Nullable Site parent) {
    public static Site of(@Nullable Element anchor, String name) {
        return new Site(anchor, name, null);
    }

    /** One step further. With no element, as for one in a jar, the finding stays where it is. */
    public Site then(@Nullable Element element, String step) {
        return new Site(element == null ? anchor : element, step, this);
    }

    public String trail() {
        return parent == null ? name : parent.trail() + " -> " + name;
    }

    boolean suppresses(String tag) {
        for (Element element = anchor; element != null; element = element.getEnclosingElement()) {
            SuppressWarnings suppressed = element.getAnnotation(SuppressWarnings.class);
            if (suppressed != null && List.of(suppressed.value()).contains(tag)) {
                return true;
            }
        }
        return parent != null && parent.suppresses(tag);
    }
}

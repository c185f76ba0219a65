package dev.tenon.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class that joins the toolboxes of others. */
public record ToolsetModel(Home home, List<Part> parts, int toolCount) {
    /**
     * One joined class.
     *
     * @param target null where every tool is static
     * @param takesWriter false for a toolbox of release 0.1.0
     */
    public record Part(ClassName source, @Nullable TypeName target, boolean takesWriter, boolean needsWriter) {}
}

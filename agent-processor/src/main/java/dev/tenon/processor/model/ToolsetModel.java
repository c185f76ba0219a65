package dev.tenon.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class that joins the toolboxes of others. */
public record ToolsetModel(Home home, List<Part> parts, int toolCount) {
    /** The target is null where every tool is static. */
    public record Part(ClassName source, @Nullable TypeName target) {}
}

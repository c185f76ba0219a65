package dev.tenon.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;

/** The tools of one class. */
public record ToolboxModel(Home home, TypeName target, List<ToolModel> tools, Definitions definitions) {
    public boolean needsTarget() {
        return tools.stream().anyMatch(tool -> !tool.isStatic());
    }

    public boolean needsWriter() {
        return tools.stream().anyMatch(tool -> tool.result().form() == ToolModel.Form.WRITER);
    }
}

package dev.tenon.tool.dispatch;

import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.internal.ToolNames;
import java.util.List;

/** The tools of one generated toolbox, shared by all its instances. */
public final class ToolTable {
    final List<ToolSpec> specs;
    final ToolNames names = new ToolNames();

    /** Creates a table of these tools. */
    public ToolTable(ToolSpec... specs) {
        this.specs = List.of(specs);
        for (ToolSpec spec : specs) {
            names.add(spec.name());
        }
    }
}

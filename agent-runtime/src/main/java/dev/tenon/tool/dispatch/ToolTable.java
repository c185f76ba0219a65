package dev.tenon.tool.dispatch;

import dev.tenon.internal.Trust;
import dev.tenon.internal.Unseen;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.internal.ToolNames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The tools of one generated toolbox, shared by all its instances. */
public final class ToolTable {
    final List<ToolSpec> specs;
    final ToolNames names = new ToolNames();

    /** Returns a table of the tools in several parts. One method of a class could not hold a thousand. */
    public static ToolTable of(ToolSpec[]... parts) {
        List<ToolSpec> all = new ArrayList<>();
        for (ToolSpec[] part : parts) {
            Collections.addAll(all, part);
        }
        return new ToolTable(all.toArray(new ToolSpec[0]));
    }

    /** Marks a spec whose result has untrusted parts, each of which is written after {@link FieldWriter#beginUntrusted}. */
    public static ToolSpec partlyUntrusted(ToolSpec spec) {
        return (ToolSpec) Unseen.access().withTrust(spec, Trust.PARTLY_UNTRUSTED);
    }

    /** Creates a table of these tools. */
    public ToolTable(ToolSpec... specs) {
        List<ToolSpec> generated = new ArrayList<>(specs.length);
        for (ToolSpec spec : specs) {
            generated.add((ToolSpec) Unseen.access().asGenerated(spec));
            names.add(spec.name());
        }
        this.specs = List.copyOf(generated);
    }
}

package dev.tenon.agent.internal.text;

import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.internal.ToolNames;
import java.util.ArrayList;
import java.util.List;

/** The signatures of an agent's tools, found by any spelling that the toolbox accepts. */
public final class Signatures {
    private final ToolNames names = new ToolNames();
    private final List<Signature> signatures = new ArrayList<>();

    public Signatures(List<ToolSpec> tools) {
        for (ToolSpec tool : tools) {
            names.add(tool.name());
            signatures.add(new Signature(tool.schema()));
        }
    }

    boolean has(String name) {
        return names.resolve(name) >= 0;
    }

    Signature of(String name) {
        int index = names.resolve(name);
        return index < 0 ? Signature.UNKNOWN : signatures.get(index);
    }
}

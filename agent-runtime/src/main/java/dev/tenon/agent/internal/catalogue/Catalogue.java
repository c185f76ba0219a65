package dev.tenon.agent.internal.catalogue;

import dev.tenon.agent.internal.log.RunState;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An agent's tools: the user's, and after them the built-in ones. */
public final class Catalogue {
    private final Toolbox all;
    private final List<ToolSpec> specs;
    private final List<BuiltInTool> builtIn;

    public Catalogue(Toolbox userTools, List<BuiltInTool> builtIn) {
        List<Toolbox> parts = new ArrayList<>(List.of(userTools));
        builtIn.forEach(tool -> parts.add(tool.toolbox()));
        this.all = builtIn.isEmpty() ? UserTools.reconciled(userTools) : Toolbox.of(parts.toArray(new Toolbox[0]));
        this.specs = List.copyOf(all.specs());
        this.builtIn = builtIn;
    }

    /** A built-in tool yields its name to a user's. */
    public static String freeName(String wanted, List<ToolSpec> userTools) {
        Set<String> taken = userTools.stream().map(ToolSpec::name).collect(Collectors.toSet());
        String name = wanted;
        while (taken.contains(name)) {
            name += "_";
        }
        return name;
    }

    /** The tools that a request lists. */
    public List<ToolSpec> onOffer() {
        return specs;
    }

    public Preparation prepare(ToolCall call) {
        return all.prepare(call.name(), call.arguments());
    }

    /** Returns null if the call is one of the user's tools. */
    public BuiltInTool.@Nullable Handled handle(PreparedCall call, RunState run) {
        for (BuiltInTool tool : builtIn) {
            BuiltInTool.Handled handled = tool.handle(call, run);
            if (handled != null) {
                return handled;
            }
        }
        return null;
    }
}

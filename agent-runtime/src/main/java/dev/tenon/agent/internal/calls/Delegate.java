package dev.tenon.agent.internal.calls;

import dev.tenon.agent.internal.catalogue.Catalogue;
import dev.tenon.agent.internal.session.Session;
import dev.tenon.agent.internal.settings.AgentSettings;
import dev.tenon.internal.Unseen;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import org.jspecify.annotations.Nullable;

/** An agent that does a tool's work. It travels on the tool's spec. */
public interface Delegate {
    AgentSettings settings();

    Catalogue catalogue();

    /** At any depth. */
    boolean hasUntrustedTool();

    /** Starts on the task, or goes on with it, until the child's turn ends or the drive unwinds. */
    void work(Session child, String task);

    static @Nullable Delegate of(ToolSpec spec) {
        return (Delegate) Unseen.access().childOf(spec);
    }

    /** Returns the tools of the agent behind a tool, if there is one. Evals read a child's calls with them. */
    static @Nullable Toolbox toolsOf(ToolSpec spec) {
        Delegate child = of(spec);
        return child == null ? null : child.settings().tools();
    }
}

package dev.tenon.agent.internal.catalogue;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.Toolbox;
import org.jspecify.annotations.Nullable;

/** A tool that the loop answers itself, from the run's state. Its calls pass no guard, and are never started. */
public interface BuiltInTool {
    /** What a call comes to: an entry for the log, and then the call's result. */
    record Handled(Entry entry, String text) {}

    /** Holds its one spec, and reads its arguments as any tool's are read. */
    Toolbox toolbox();

    /** Returns null if the call is another tool's. */
    @Nullable
    Handled handle(PreparedCall call, RunState run);
}

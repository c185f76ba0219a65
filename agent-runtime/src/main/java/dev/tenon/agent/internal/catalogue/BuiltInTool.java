package dev.tenon.agent.internal.catalogue;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolSpec;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A tool that the loop answers itself, from the run's state. Its calls pass no guard, and are never started. */
public interface BuiltInTool {
    /** What a call comes to: perhaps an entry for the log, and then the call's result. */
    record Handled(@Nullable Entry entry, Observation result) {}

    ToolSpec spec();

    /** Reads the arguments as any tool's are read. What it says must name none of the user's tools that fail the test. */
    Preparation prepare(String arguments, Predicate<ToolSpec> isPermitted);

    Handled handle(PreparedCall call, RunState run, Predicate<ToolSpec> isPermitted);
}

package dev.tenon.agent.internal.catalogue;

import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.TypedCall;
import dev.tenon.tool.dispatch.Fields;
import dev.tenon.tool.dispatch.GeneratedToolbox;
import dev.tenon.tool.dispatch.ToolTable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A toolbox that only reads a built-in tool's arguments, by the rules and with the messages that any tool's have. */
public final class ArgumentsReader extends GeneratedToolbox {
    private final Function<Fields, @Nullable TypedCall> read;

    public ArgumentsReader(ToolSpec spec, Function<Fields, @Nullable TypedCall> read) {
        super(new ToolTable(spec));
        this.read = read;
    }

    @Override
    protected @Nullable TypedCall read(String tool, Fields in) {
        return read.apply(in);
    }

    @Override
    protected Observation run(String tool, TypedCall call, ToolContext context) {
        throw new IllegalStateException("The loop answers a built-in tool itself, and never runs it.");
    }
}

package dev.tenon.tool.dispatch;

import dev.tenon.internal.InAgent;
import dev.tenon.tool.ContextKey;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import dev.tenon.tool.TypedCall;
import dev.tenon.tool.internal.Canonical;
import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Problems;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The base of every generated toolbox. */
public abstract class GeneratedToolbox implements Toolbox {
    private final ToolTable table;

    /** Creates a toolbox of the tools in a table. */
    protected GeneratedToolbox(ToolTable table) {
        this.table = table;
    }

    /** Reads the arguments of the named tool into its record, or returns null if they are not valid. */
    protected abstract @Nullable TypedCall read(String tool, Fields in) throws Exception;

    /** Calls the named tool's method with the record that {@link #read} returned for it. */
    protected abstract Observation run(String tool, TypedCall call, ToolContext context) throws Throwable;

    @Override
    public final List<ToolSpec> specs() {
        return table.specs;
    }

    @Override
    public final Preparation prepare(String name, String arguments) {
        int index = table.names.resolve(name);
        if (index < 0) {
            return Preparation.refused(Mishaps.unknownTool(table.names.unknown(name)));
        }
        ToolSpec spec = table.specs.get(index);
        Problems problems = new Problems();
        Fields in = Fields.ofArguments(arguments, problems);
        if (in != null) {
            try {
                TypedCall call = read(spec.name(), in);
                if (call != null) {
                    return Preparation.ready(new Ready(spec, call, in.node()));
                }
            } catch (Exception e) {
                Codec.rejected(in.node(), e, problems);
            }
        }
        return Preparation.refused(Mishaps.invalid(problems));
    }

    private final class Ready implements PreparedCall {
        private final ToolSpec spec;
        private final TypedCall call;
        private final Node tree;
        private @Nullable String arguments;

        Ready(ToolSpec spec, TypedCall call, Node tree) {
            this.spec = spec;
            this.call = call;
            this.tree = tree;
        }

        @Override
        public ToolSpec spec() {
            return spec;
        }

        @Override
        public String arguments() {
            String text = arguments;
            if (text == null) {
                text = Canonical.of(tree);
                arguments = text;
            }
            return text;
        }

        @Override
        public Optional<TypedCall> typed() {
            return Optional.of(call);
        }

        @Override
        public Observation run(ToolContext context) {
            if (spec.deferred() && context.find(ContextKey.of(InAgent.class)).isEmpty()) {
                return Mishaps.outsideAgent(spec.name());
            }
            try {
                return GeneratedToolbox.this.run(spec.name(), call, context);
            } catch (Error e) {
                throw e;
            } catch (Throwable e) {
                return Mishaps.thrown(spec.name(), e);
            }
        }

        @Override
        public String toString() {
            return name() + "(" + arguments() + ")";
        }
    }
}

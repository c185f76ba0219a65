package dev.tenon.tool;

import static java.util.Objects.requireNonNull;

import dev.tenon.tool.internal.ArgumentText;
import dev.tenon.tool.internal.Canonical;
import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Problems;
import dev.tenon.tool.internal.ToolNames;
import dev.tenon.tool.internal.Wording;
import java.util.List;
import java.util.function.BiFunction;

/** A tool that is defined at run time. Its arguments are made strict JSON, and checking them is left to it. */
final class SingleTool implements Toolbox {
    private final List<ToolSpec> specs;
    private final ToolNames names = new ToolNames();
    private final BiFunction<String, ToolContext, Observation> tool;

    SingleTool(ToolSpec spec, BiFunction<String, ToolContext, Observation> tool) {
        this.specs = List.of(spec);
        this.tool = tool;
        names.add(spec.name());
    }

    @Override
    public List<ToolSpec> specs() {
        return specs;
    }

    @Override
    public Preparation prepare(String name, String arguments) {
        if (names.resolve(name) < 0) {
            return Preparation.refused(new Observation.UnknownTool(names.unknown(name)));
        }
        Problems problems = new Problems();
        Node object = ArgumentText.object(arguments, problems);
        if (object != null) {
            check(object, problems);
        }
        return object == null || problems.count() > 0
                ? Preparation.refused(new Observation.InvalidArguments(Wording.invalid(problems)))
                : Preparation.ready(new Call(specs.get(0), Canonical.of(object), tool));
    }

    private static void check(Node node, Problems problems) {
        if (node.is(Node.Kind.WORD)) {
            problems.expected(node, "a JSON value");
        } else if (node.is(Node.Kind.NUMBER)) {
            problems.admitsNumber(node, node.text());
        } else if (node.is(Node.Kind.OBJECT)) {
            problems.dropRepeatedKeys(node);
        }
        for (Node child = node.first(); child != null && !problems.isFull(); child = child.next()) {
            check(child, problems);
        }
    }

    private record Call(ToolSpec spec, String arguments, BiFunction<String, ToolContext, Observation> tool)
            implements PreparedCall {
        @Override
        public Observation run(ToolContext context) {
            Observation refusal = Deferral.refusal(spec, context);
            if (refusal != null) {
                return refusal;
            }
            try {
                return requireNonNull(tool.apply(arguments, context), "The tool returned null, not an Observation.");
            } catch (RuntimeException e) {
                return Observation.Failed.of(name(), e);
            }
        }
    }
}

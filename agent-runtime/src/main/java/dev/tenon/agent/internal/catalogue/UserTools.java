package dev.tenon.agent.internal.catalogue;

import dev.tenon.tool.Preparation;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import dev.tenon.tool.dispatch.GeneratedToolbox;
import java.util.List;
import java.util.function.UnaryOperator;

/** The user's toolbox, of which only these two methods are called: a proxy would hand any other to its target. */
public record UserTools(Toolbox source) implements Toolbox {
    /** Returns a toolbox whose prepared calls are as cautious as its list, as those of every derived toolbox are. */
    static Toolbox reconciled(Toolbox source) {
        if (source instanceof GeneratedToolbox) {
            // It prepares its calls from the very specs that it lists.
            return source;
        }
        return new UserTools(source).withSpecs(UnaryOperator.identity());
    }

    public static Toolbox marked(Toolbox source) {
        return new UserTools(source)
                .withSpecs(spec -> spec.toBuilder().searchable(true).build());
    }

    @Override
    public List<ToolSpec> specs() {
        return source.specs();
    }

    @Override
    public Preparation prepare(String name, String arguments) {
        return source.prepare(name, arguments);
    }
}

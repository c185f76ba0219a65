package dev.tenon.eval.internal.trial;

import dev.tenon.agent.internal.calls.Delegate;
import dev.tenon.internal.Texts;
import dev.tenon.run.Run;
import dev.tenon.run.RunCall;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.Toolbox;
import dev.tenon.tool.TypedCall;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A call of a run, read again by the toolbox of the agent that made it, since a run keeps only text. */
record MadeCall(String id, PreparedCall prepared, Toolbox tools) {
    /** Returns the valid calls in order. Those of a child follow the call that started it. */
    static List<MadeCall> allOf(Run run, Toolbox tools) {
        List<MadeCall> made = new ArrayList<>();
        for (RunCall each : run.calls()) {
            ToolCall call = each.call();
            PreparedCall prepared =
                    tools.prepare(call.name(), call.arguments()).call().orElse(null);
            if (prepared == null) {
                continue;
            }
            made.add(new MadeCall(call.id(), prepared, tools));
            Toolbox childTools = Delegate.toolsOf(prepared.spec());
            if (childTools != null) {
                each.child().ifPresent(child -> made.addAll(allOf(child, childTools)));
            }
        }
        return made;
    }

    <C extends TypedCall> boolean matches(Class<C> type, Predicate<? super C> test) {
        return prepared.as(type).filter(test).isPresent();
    }

    /** Compares canonical arguments, since a record's equals tells 1.5 from 1.50, and one array from its copy. */
    boolean is(TypedCall expected) {
        return prepared.as(expected.getClass()).isPresent()
                && tools.prepare(prepared.name(), expected.toCall().arguments())
                        .call()
                        .filter(other -> other.arguments().equals(prepared.arguments()))
                        .isPresent();
    }

    @Override
    public String toString() {
        return prepared.name() + "(" + Texts.clip(prepared.arguments(), 80) + ")";
    }
}

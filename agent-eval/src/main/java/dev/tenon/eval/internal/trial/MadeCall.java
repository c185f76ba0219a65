package dev.tenon.eval.internal.trial;

import dev.tenon.agent.internal.calls.Delegate;
import dev.tenon.internal.Texts;
import dev.tenon.internal.json.Json;
import dev.tenon.run.Run;
import dev.tenon.run.RunCall;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.Toolbox;
import dev.tenon.tool.TypedCall;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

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

    /** A record's equals is not enough: it tells 1.5 from 1.50, an array from its copy, and a default from its absence. */
    boolean is(TypedCall expected) {
        if (prepared.as(expected.getClass()).isEmpty()) {
            return false;
        }
        if (prepared.typed().equals(Optional.of(expected))) {
            return true;
        }
        return tools.prepare(prepared.name(), expected.toCall().arguments())
                .call()
                .filter(other -> same(Json.parse(other.arguments()), Json.parse(prepared.arguments())))
                .isPresent();
    }

    private static boolean same(Json one, Json other) {
        if (one.isNumber() && other.isNumber()) {
            return new BigDecimal(one.text()).compareTo(new BigDecimal(other.text())) == 0;
        }
        if (one.isObject() && other.isObject()) {
            return one.names().size() == other.names().size()
                    && one.names().stream().allMatch(name -> same(one.get(name), other.get(name)));
        }
        if (one.isArray() && other.isArray()) {
            return one.values().size() == other.values().size()
                    && IntStream.range(0, one.values().size())
                            .allMatch(i ->
                                    same(one.values().get(i), other.values().get(i)));
        }
        return one.exists() && other.exists() && one.toString().equals(other.toString());
    }

    @Override
    public String toString() {
        return prepared.name() + "(" + Texts.clip(prepared.arguments(), 80) + ")";
    }
}

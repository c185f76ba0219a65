package dev.tenon.tool;

import java.util.Optional;

/** A call whose name and arguments have been checked, and which has not run. */
public interface PreparedCall {
    /** Returns the tool that the name resolved to. */
    ToolSpec spec();

    /** Returns the tool's exact name. */
    default String name() {
        return spec().name();
    }

    /** Returns the arguments as compact JSON with defaults filled in. Two spellings of one call give the same text. */
    String arguments();

    /** Returns the generated record of the arguments. A toolbox that was not generated has none. */
    default Optional<TypedCall> typed() {
        return Optional.empty();
    }

    /** Returns the generated record if it is of this type, as in {@code call.as(DeskToolbox.Refund.class)}. */
    default <T extends TypedCall> Optional<T> as(Class<T> type) {
        return typed().filter(type::isInstance).map(type::cast);
    }

    /** Runs the tool on this thread. What it throws becomes an observation, except an {@link Error}. */
    Observation run(ToolContext context);
}

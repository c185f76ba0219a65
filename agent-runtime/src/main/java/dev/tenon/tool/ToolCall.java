package dev.tenon.tool;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A request to run a tool, as a model made it. Nothing in it has been checked. */
public final class ToolCall {
    private final String id;
    private final String name;
    private final String arguments;

    private ToolCall(String id, String name, String arguments) {
        this.id = requireNonNull(id, "id");
        this.name = requireNonNull(name, "name");
        this.arguments = requireNonNull(arguments, "arguments");
    }

    /** Returns a call with an empty id. An agent gives such a call an id of its own. */
    public static ToolCall of(String name, String arguments) {
        return new ToolCall("", name, arguments);
    }

    /** Returns a call with the id that its result will carry. */
    public static ToolCall of(String id, String name, String arguments) {
        return new ToolCall(id, name, arguments);
    }

    /** Returns the id that ties the call to its result. */
    public String id() {
        return id;
    }

    /** Returns the tool's name as the model wrote it. */
    public String name() {
        return name;
    }

    /** Returns the arguments as the model wrote them, which need not be valid JSON. */
    public String arguments() {
        return arguments;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ToolCall that
                && id.equals(that.id)
                && name.equals(that.name)
                && arguments.equals(that.arguments);
    }

    @Override
    public int hashCode() {
        return Objects.hash(id, name, arguments);
    }

    @Override
    public String toString() {
        return name + "(" + arguments + ")";
    }
}

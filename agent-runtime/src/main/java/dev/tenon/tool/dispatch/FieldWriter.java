package dev.tenon.tool.dispatch;

import dev.tenon.tool.ToolCall;
import dev.tenon.tool.internal.Output;
import org.jspecify.annotations.Nullable;

/** The fields of an object being written. */
public final class FieldWriter {
    private final Output out;

    FieldWriter(Output out) {
        this.out = out;
    }

    /** Starts the arguments of a call, which {@link #toCall} ends. */
    public static FieldWriter arguments() {
        Output out = new Output();
        out.open('{');
        return new FieldWriter(out);
    }

    /** Writes a field, unless its value is null or an empty optional. */
    public <T> FieldWriter put(String key, @Nullable T value, Codec<T> codec) {
        if (value == null || codec.isAbsent(value)) {
            return this;
        }
        out.key(key);
        try {
            codec.encode(value, out);
            return this;
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new IllegalArgumentException("A getter or converter threw while " + key + " was written.", e);
        }
    }

    /** Stands for a field that can be set but not read back, so that no call silently loses it. */
    @SuppressWarnings("DoNotCallSuggester") // generated code calls it in order to throw
    public void unreadable(String key) {
        throw new Output.Unwritable(
                "the property " + key + " has no getter, so a call cannot be made from it; add one");
    }

    /** Ends the arguments, and returns them as a call of this tool. */
    public ToolCall toCall(String tool) {
        out.close('}');
        return ToolCall.of(tool, out.toString());
    }
}

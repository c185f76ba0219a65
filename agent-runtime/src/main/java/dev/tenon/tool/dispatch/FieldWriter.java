package dev.tenon.tool.dispatch;

import dev.tenon.tool.ToolCall;
import dev.tenon.tool.internal.Gaps;
import dev.tenon.tool.internal.Output;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** The fields of an object being written. */
public final class FieldWriter {
    private final Output out;
    private @Nullable RuntimeException unloaded;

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
        int length = out.length();
        int depth = out.depth();
        try {
            if (!codec.omits(value)) {
                out.key(key);
                codec.encode(value, out);
            }
        } catch (Exception e) {
            passOver(key, e);
            out.rewind(length, depth);
        }
        return this;
    }

    /** Writes a field whose getter may reach for something lazy. If that was never loaded, the field is left out. */
    public <T> FieldWriter putIfLoaded(String key, Callable<? extends @Nullable T> getter, Codec<T> codec) {
        T value;
        try {
            value = getter.call();
        } catch (Exception e) {
            passOver(key, e);
            return this;
        }
        return put(key, value, codec);
    }

    /** Notes that an outsider may have written the values from here to {@link #endUntrusted}. */
    public void beginUntrusted() {
        out.beginUntrusted();
    }

    /** Ends what {@link #beginUntrusted} began. */
    public void endUntrusted() {
        out.endUntrusted();
    }

    /** Writes the fields of another object as this one's. */
    public <T> FieldWriter putFields(String key, @Nullable T value, ObjectCodec<T> codec) {
        try {
            if (value != null) {
                codec.write(value, this);
            }
        } catch (Exception e) {
            passOver(key, e);
        }
        return this;
    }

    /** Writes the entries of a map as this object's fields. */
    public <K, V> FieldWriter putEntries(
            String key, @Nullable Map<? extends K, ? extends V> map, Codec<K> keys, Codec<V> values) {
        int length = out.length();
        int depth = out.depth();
        try {
            if (map != null) {
                new MapCodec<>(keys, values).writeEntries(Collections.unmodifiableMap(map), out);
            }
        } catch (Exception e) {
            passOver(key, e);
            out.rewind(length, depth);
        }
        return this;
    }

    /** Returns if a field of a result was merely not loaded, and throws for any other failure. */
    private void passOver(String key, Exception e) {
        if (!(e instanceof RuntimeException unchecked)) {
            throw new IllegalArgumentException("A getter or converter threw while " + key + " was written.", e);
        }
        if (!out.isResult() || !Gaps.isUnloaded(e)) {
            throw unchecked;
        }
        out.gaps().noteUnloaded(key);
        unloaded = unchecked;
    }

    /** An object of which nothing was loaded is itself not loaded, and must not pass for an empty one. */
    void checkLoaded(int lengthWhenEmpty) {
        if (unloaded != null && out.length() == lengthWhenEmpty) {
            throw unloaded;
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

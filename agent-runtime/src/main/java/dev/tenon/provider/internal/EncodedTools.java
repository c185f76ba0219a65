package dev.tenon.provider.internal;

import dev.tenon.tool.ToolSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Remembers the encoding of the last few tool lists, since agents that share a model each offer theirs many times. */
public final class EncodedTools<T> {
    private static final int REMEMBERED = 16;

    private record Entry<T>(List<ToolSpec> tools, T encoded) {}

    private final Function<List<ToolSpec>, T> encoder;
    // Two threads may overwrite each other's entry, which costs only one more encoding.
    private volatile List<Entry<T>> entries = List.of();

    public EncodedTools(Function<List<ToolSpec>, T> encoder) {
        this.encoder = encoder;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing contents would cost as much as encoding them.
    public T of(List<ToolSpec> tools) {
        List<Entry<T>> known = entries;
        for (Entry<T> entry : known) {
            if (entry.tools() == tools) {
                return entry.encoded();
            }
        }
        T encoded = encoder.apply(tools);
        List<Entry<T>> updated = new ArrayList<>(known.subList(0, Math.min(known.size(), REMEMBERED - 1)));
        updated.add(0, new Entry<>(tools, encoded));
        entries = updated;
        return encoded;
    }
}

package dev.tenon.provider.internal;

import dev.tenon.internal.json.Json;
import dev.tenon.model.ModelException;
import dev.tenon.tool.ToolSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Remembers the encoding of the last few tool lists, since agents that share a model each offer theirs many times. */
public final class EncodedTools {
    private static final int REMEMBERED = 16;

    private record Entry(List<ToolSpec> tools, String json) {}

    private final Function<List<ToolSpec>, String> encoder;
    // Two threads may overwrite each other's entry, which costs only one more encoding.
    private volatile List<Entry> entries = List.of();

    public EncodedTools(Function<List<ToolSpec>, String> encoder) {
        this.encoder = encoder;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing contents would cost as much as encoding them.
    public String of(List<ToolSpec> tools) {
        List<Entry> known = entries;
        for (Entry entry : known) {
            if (entry.tools() == tools) {
                return entry.json();
            }
        }
        String json = encoder.apply(tools);
        List<Entry> updated = new ArrayList<>(known.subList(0, Math.min(known.size(), REMEMBERED - 1)));
        updated.add(0, new Entry(tools, json));
        entries = updated;
        return json;
    }

    /** Returns a tool's schema, or fails the request if it is not a JSON object. */
    public static Json schema(ToolSpec tool) {
        Json schema = Json.parse(tool.schema());
        if (!schema.isObject()) {
            throw new ModelException(
                    ModelException.Kind.BAD_REQUEST,
                    "The schema of the tool " + tool.name() + " is not a JSON object; correct it in its ToolSpec.");
        }
        return schema;
    }
}

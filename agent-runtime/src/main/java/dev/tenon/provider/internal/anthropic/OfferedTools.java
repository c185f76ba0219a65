package dev.tenon.provider.internal.anthropic;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.internal.json.Json;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import dev.tenon.provider.internal.Replies;
import dev.tenon.provider.internal.schema.Acceptable;
import dev.tenon.provider.internal.schema.ToolSchemas;
import dev.tenon.provider.internal.schema.WireKeys;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A request's tools as the server gets them. Keys that it refuses are renamed on the wire alone, so a stored run holds
 * the real ones and can go on with another provider.
 *
 * @param json empty if there are no tools
 * @param renamed by name, the tools that have such keys
 */
record OfferedTools(String json, Map<String, WireKeys> renamed, List<ToolSchemas.Prepared> prepared) {
    static final OfferedTools NONE = new OfferedTools("", Map.of(), List.of());

    static OfferedTools of(List<ToolSpec> specs, boolean strict) {
        Map<String, WireKeys> renamed = new HashMap<>();
        List<ToolSchemas.Prepared> prepared = ToolSchemas.forAnthropic(specs, strict, spec -> {
            WireKeys keys = new WireKeys(Acceptable.schemaOf(spec));
            if (keys.renamesAny()) {
                renamed.put(spec.name(), keys);
            }
            return keys.schema();
        });
        return new OfferedTools(Json.write(out -> write(out, prepared)), Map.copyOf(renamed), prepared);
    }

    private static void write(JsonGenerator out, List<ToolSchemas.Prepared> tools) throws IOException {
        out.writeStartArray();
        for (ToolSchemas.Prepared tool : tools) {
            out.writeStartObject();
            out.writeStringField("name", tool.spec().name());
            out.writeStringField("description", tool.spec().description());
            out.writeFieldName("input_schema");
            out.writeRawValue(tool.schema());
            if (tool.strict()) {
                out.writeBooleanField("strict", true);
            }
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    ToolCall toWire(ToolCall call) {
        WireKeys keys = renamed.get(call.name());
        return keys == null ? call : ToolCall.of(call.id(), call.name(), keys.toWire(call.arguments()));
    }

    ModelReply fromWire(ModelReply reply) {
        if (renamed.isEmpty()) {
            return reply;
        }
        return Replies.withParts(
                reply, part -> part instanceof Part.Call call ? Part.call(fromWire(call.call())) : part);
    }

    private ToolCall fromWire(ToolCall call) {
        WireKeys keys = renamed.get(call.name());
        return keys == null ? call : ToolCall.of(call.id(), call.name(), keys.fromWire(call.arguments()));
    }
}

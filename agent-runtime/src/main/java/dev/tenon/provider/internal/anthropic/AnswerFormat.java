package dev.tenon.provider.internal.anthropic;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.internal.json.Json;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import dev.tenon.provider.internal.Replies;
import dev.tenon.provider.internal.schema.AnswerSchemas;
import dev.tenon.provider.internal.schema.WireKeys;
import java.io.IOException;
import java.util.Optional;

/** An answer's schema as the server gets it. As with tools, keys that it refuses are renamed on the wire alone. */
record AnswerFormat(String schema, WireKeys keys) {
    /** Returns nothing if the server cannot hold the schema beside these tools. */
    static Optional<AnswerFormat> of(Json schema, OfferedTools tools) {
        WireKeys keys = new WireKeys(schema);
        return AnswerSchemas.forAnthropic(keys.schema(), tools.prepared()).map(sent -> new AnswerFormat(sent, keys));
    }

    /** Writes {@code output_config}, with the settings that it has besides. */
    void write(JsonGenerator out, Json others) throws IOException {
        out.writeStartObject();
        for (String name : others.names()) {
            out.writeFieldName(name);
            others.get(name).writeTo(out);
        }
        out.writeObjectFieldStart("format");
        out.writeStringField("type", "json_schema");
        out.writeFieldName("schema");
        out.writeRawValue(schema);
        out.writeEndObject();
        out.writeEndObject();
    }

    ModelReply fromWire(ModelReply reply) {
        if (!keys.renamesAny()) {
            return reply;
        }
        return Replies.withParts(
                reply, part -> part instanceof Part.Text text ? Part.text(keys.fromWire(text.text())) : part);
    }
}

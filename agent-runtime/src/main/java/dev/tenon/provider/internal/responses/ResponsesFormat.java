package dev.tenon.provider.internal.responses;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.internal.json.Json;
import dev.tenon.model.Delta;
import dev.tenon.model.ModelRequest;
import dev.tenon.provider.internal.RequestMedia;
import dev.tenon.provider.internal.ServerError;
import dev.tenon.provider.internal.Settings;
import dev.tenon.provider.internal.chat.OpenAiFormat;
import dev.tenon.provider.internal.schema.ToolSchemas;
import dev.tenon.tool.ToolSpec;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import okhttp3.HttpUrl;

/** Responses: where a request goes, and all of its body but the input. The API has no stop sequences. */
public final class ResponsesFormat extends OpenAiFormat {
    private static final String INCLUDE = "include";

    public ResponsesFormat(Settings settings, HttpUrl baseUrl) {
        super(settings, baseUrl, "responses", "responses");
    }

    @Override
    public boolean carries(String mediaType) {
        return !mediaType.startsWith("audio/") && super.carries(mediaType);
    }

    @Override
    public String encode(ModelRequest request, Set<String> refused, RequestMedia media) {
        Map<String, Json.Writing> fields = new LinkedHashMap<>();
        fields.put("model", out -> out.writeString(settings.model()));
        if (!request.instructions().isEmpty()) {
            fields.put("instructions", out -> out.writeString(request.instructions()));
        }
        fields.put("input", out -> new ResponsesInput(out, source, media).write(request.messages()));
        addTools(fields, request);
        fields.put("store", out -> out.writeBoolean(false));
        if (!refused.contains(INCLUDE)) {
            fields.put(INCLUDE, out -> out.writeRawValue("[\"reasoning.encrypted_content\"]"));
        }
        answerFields(request, refused).ifPresent(answer -> fields.put("text", out -> writeFormat(out, answer)));
        addSettings(fields);
        return settings.body(fields);
    }

    private static void writeFormat(JsonGenerator out, Json.Writing answer) throws IOException {
        out.writeStartObject();
        out.writeObjectFieldStart("format");
        out.writeStringField("type", "json_schema");
        answer.to(out);
        out.writeEndObject();
        out.writeEndObject();
    }

    private void addSettings(Map<String, Json.Writing> fields) {
        Double temperature = settings.temperature();
        if (temperature != null) {
            fields.put("temperature", out -> out.writeNumber(temperature));
        }
        Integer limit = settings.maxOutputTokens();
        if (limit != null) {
            fields.put("max_output_tokens", out -> out.writeNumber(limit));
        }
        if (settings.reasoningEffort() != null) {
            fields.put("reasoning", out -> {
                out.writeStartObject();
                out.writeStringField("effort", settings.reasoningEffort());
                out.writeEndObject();
            });
        }
        if (settings.stream()) {
            fields.put("stream", out -> out.writeBoolean(true));
        }
    }

    @Override
    protected void writeTools(JsonGenerator out, List<ToolSpec> specs) throws IOException {
        out.writeStartArray();
        for (ToolSchemas.Prepared tool : ToolSchemas.forOpenAi(specs, settings.strict())) {
            out.writeStartObject();
            out.writeStringField("type", "function");
            out.writeStringField("name", tool.spec().name());
            out.writeStringField("description", tool.spec().description());
            out.writeFieldName("parameters");
            out.writeRawValue(tool.schema());
            // Left out, it means strict, and the model would have to fill in every optional parameter.
            out.writeBooleanField("strict", tool.strict());
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    @Override
    public Decoder decoder(Consumer<Delta> deltas) {
        return new ResponsesDecoder(source, deltas);
    }

    @Override
    public Optional<String> refusedField(ModelRequest request, ServerError error) {
        // Models that do not reason may refuse it. The bare word "include" is too common in messages to go by.
        boolean blamed = error.param().startsWith(INCLUDE)
                || error.blames("encrypted content is not supported")
                || error.message().contains("reasoning.encrypted_content");
        return blamed && !settings.bodyFields().containsKey(INCLUDE) ? Optional.of(INCLUDE) : Optional.empty();
    }
}

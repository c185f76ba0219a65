package dev.tenon.provider.internal.chat;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.internal.json.Json;
import dev.tenon.model.Delta;
import dev.tenon.model.ModelRequest;
import dev.tenon.provider.internal.RequestMedia;
import dev.tenon.provider.internal.ServerError;
import dev.tenon.provider.internal.Service;
import dev.tenon.provider.internal.Settings;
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

/** Chat Completions: where a request goes, and all of its body but the messages. */
public final class ChatFormat extends OpenAiFormat {
    public static final Service SERVICE = new Service("https://api.openai.com/v1", "OPENAI_BASE_URL", "OPENAI_API_KEY");

    private static final String STOP = "stop";
    private static final String STREAM_OPTIONS = "stream_options";
    private static final String MAX_TOKENS = "max_tokens";
    private static final int MOST_STOPS = 4;

    public ChatFormat(Settings settings, HttpUrl baseUrl) {
        super(settings, baseUrl, "chat", "chat/completions");
    }

    @Override
    public String encode(ModelRequest request, Set<String> refused, RequestMedia media) {
        Map<String, Json.Writing> fields = new LinkedHashMap<>();
        fields.put("model", out -> out.writeString(settings.model()));
        fields.put("messages", out -> new ChatMessages(out, dialect, source, request, media).write());
        addTools(fields, request);
        if (!request.stopSequences().isEmpty() && !refused.contains(STOP)) {
            String[] stops = request.stopSequences().toArray(new String[0]);
            fields.put(STOP, out -> out.writeArray(stops, 0, Math.min(stops.length, MOST_STOPS)));
        }
        answerFields(request, refused)
                .ifPresent(answer -> fields.put("response_format", out -> writeFormat(out, answer)));
        addSettings(fields, refused);
        return settings.body(fields);
    }

    private static void writeFormat(JsonGenerator out, Json.Writing answer) throws IOException {
        out.writeStartObject();
        out.writeStringField("type", "json_schema");
        out.writeObjectFieldStart("json_schema");
        answer.to(out);
        out.writeEndObject();
        out.writeEndObject();
    }

    private void addSettings(Map<String, Json.Writing> fields, Set<String> refused) {
        Double temperature = settings.temperature();
        if (temperature != null) {
            fields.put("temperature", out -> out.writeNumber(temperature));
        }
        Integer limit = settings.maxOutputTokens();
        if (limit != null) {
            // OpenAI's newer models refuse the old name; Ollama ignores the new one, and Mistral refuses it.
            boolean newName = dialect.isOpenAi() || refused.contains(MAX_TOKENS);
            fields.put(newName ? "max_completion_tokens" : MAX_TOKENS, out -> out.writeNumber(limit));
        }
        if (settings.reasoningEffort() != null) {
            fields.put("reasoning_effort", out -> out.writeString(settings.reasoningEffort()));
        }
        if (settings.stream()) {
            fields.put("stream", out -> out.writeBoolean(true));
            if (dialect != Dialect.MISTRAL && !refused.contains(STREAM_OPTIONS)) {
                fields.put(STREAM_OPTIONS, out -> out.writeRawValue("{\"include_usage\":true}"));
            }
        }
    }

    private List<ToolSchemas.Prepared> prepare(List<ToolSpec> specs) {
        return dialect == Dialect.OLLAMA
                ? ToolSchemas.forOllama(specs)
                : ToolSchemas.forOpenAi(specs, settings.strict());
    }

    @Override
    protected void writeTools(JsonGenerator out, List<ToolSpec> specs) throws IOException {
        out.writeStartArray();
        for (ToolSchemas.Prepared tool : prepare(specs)) {
            ToolSpec spec = tool.spec();
            out.writeStartObject();
            out.writeStringField("type", "function");
            out.writeObjectFieldStart("function");
            out.writeStringField("name", spec.name());
            out.writeStringField("description", spec.description());
            out.writeFieldName("parameters");
            out.writeRawValue(tool.schema());
            if (tool.strict()) {
                out.writeBooleanField("strict", true);
            }
            out.writeEndObject();
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    @Override
    public Decoder decoder(Consumer<Delta> deltas) {
        return new ChatDecoder(source, deltas);
    }

    @Override
    public Optional<String> refusedField(ModelRequest request, ServerError error) {
        // A gateway passes on the name that the vendor behind it uses.
        if (!request.stopSequences().isEmpty()
                && (error.blames(STOP) || error.blames("stop_sequences") || error.blames("stopSequences"))) {
            return Optional.of(STOP);
        }
        if (settings.stream() && error.blames(STREAM_OPTIONS)) {
            return Optional.of(STREAM_OPTIONS);
        }
        boolean wantsNewName = error.blames(MAX_TOKENS) && error.blames("max_completion_tokens");
        return settings.maxOutputTokens() != null && !dialect.isOpenAi() && wantsNewName
                ? Optional.of(MAX_TOKENS)
                : Optional.empty();
    }
}

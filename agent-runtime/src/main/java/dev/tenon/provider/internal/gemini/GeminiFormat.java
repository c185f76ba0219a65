package dev.tenon.provider.internal.gemini;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.internal.json.Json;
import dev.tenon.model.Delta;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.ToolChoice;
import dev.tenon.provider.internal.EncodedTools;
import dev.tenon.provider.internal.Format;
import dev.tenon.provider.internal.RequestMedia;
import dev.tenon.provider.internal.ServerError;
import dev.tenon.provider.internal.Service;
import dev.tenon.provider.internal.Settings;
import dev.tenon.provider.internal.schema.AnswerSchemas;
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
import org.jspecify.annotations.Nullable;

/** Gemini's generateContent: where a request goes, and all of its body but the conversation and the sampling. */
public final class GeminiFormat implements Format {
    public static final Service SERVICE = new Service(
            "https://generativelanguage.googleapis.com", "GOOGLE_GEMINI_BASE_URL", "GOOGLE_API_KEY", "GEMINI_API_KEY");

    private static final String STOPS = "stopSequences";

    private final Settings settings;
    private final GenerationConfig generation;
    private final HttpUrl url;
    private final String source;
    private final boolean vertex;
    private final boolean fromGemini3;
    private final EncodedTools<String> tools = new EncodedTools<>(specs -> Json.write(out -> writeTools(out, specs)));

    public GeminiFormat(Settings settings, HttpUrl baseUrl) {
        String collection = settings.model().startsWith("tunedModels/") ? "tunedModels" : "models";
        String model = settings.model().replaceFirst("^" + collection + "/", "");
        this.vertex = Vertex.serves(baseUrl);
        HttpUrl.Builder target = vertex
                ? Vertex.models(baseUrl)
                : baseUrl.newBuilder().addPathSegment("v1beta").addPathSegment(collection);
        target.addPathSegment(model + (settings.stream() ? ":streamGenerateContent" : ":generateContent"));
        this.settings = settings;
        // A name that gives no version gets what every version takes.
        this.fromGemini3 = model.matches("(.*/)?gemini-([3-9]|[1-9]\\d)([.-].*)?");
        this.generation = new GenerationConfig(settings, model);
        this.url = (settings.stream() ? target.setQueryParameter("alt", "sse") : target).build();
        // One model may sign no calls where another insists on it, so even a sibling's turns count as foreign.
        this.source = "gemini " + baseUrl.host() + " " + model;
    }

    @Override
    public String provider() {
        return vertex ? "gcp.vertex_ai" : "gcp.gemini";
    }

    @Override
    public int maxTools() {
        return vertex ? Format.super.maxTools() : 512;
    }

    @Override
    public HttpUrl url() {
        return url;
    }

    @Override
    public Map<String, String> headers(String key, boolean shortLived) {
        if (key.isEmpty()) {
            return Map.of();
        }
        return vertex ? Vertex.headers(key) : Map.of("x-goog-api-key", key);
    }

    @Override
    public boolean carries(String mediaType) {
        return GeminiMedia.carries(mediaType);
    }

    @Override
    public String encode(ModelRequest request, Set<String> refused, RequestMedia media) {
        Map<String, Json.Writing> fields = new LinkedHashMap<>();
        if (!request.instructions().isEmpty()) {
            fields.put("systemInstruction", out -> GeminiContents.writeUserTurn(out, request.instructions()));
        }
        // Vertex refuses a call or a result that has an id, and matches them by position.
        fields.put(
                "contents",
                out -> new GeminiContents(out, source, !vertex, fromGemini3, media).write(request.messages()));
        if (!request.tools().isEmpty()) {
            fields.put("tools", out -> out.writeRawValue(tools.of(request.tools())));
            String mode = mode(settings.toolChoiceFor(request));
            if (!mode.isEmpty()) {
                fields.put(
                        "toolConfig",
                        out -> out.writeRawValue("{\"functionCallingConfig\":{\"mode\":\"" + mode + "\"}}"));
            }
        }
        List<String> stops = refused.contains(STOPS) ? List.of() : request.stopSequences();
        Optional<String> answerSchema = settings.answerSchemaFor(request, refused)
                .filter(schema -> takesAnswerSchema(request))
                .flatMap(AnswerSchemas::forGemini);
        fields.put("generationConfig", out -> generation.write(out, stops, answerSchema.orElse(null)));
        return settings.body(fields);
    }

    // Gemini refuses to be asked for JSON and for a call at once.
    private boolean takesAnswerSchema(ModelRequest request) {
        return request.tools().isEmpty() || (fromGemini3 && settings.toolChoiceFor(request) != ToolChoice.REQUIRED);
    }

    private String mode(@Nullable ToolChoice choice) {
        if (choice == ToolChoice.NONE) {
            return "NONE";
        } else if (choice == ToolChoice.REQUIRED) {
            return "ANY"; // This holds calls to their schemas too.
        } else if (settings.strict()) {
            return "VALIDATED";
        }
        return choice == null ? "" : "AUTO";
    }

    private static void writeTools(JsonGenerator out, List<ToolSpec> specs) throws IOException {
        out.writeStartArray();
        out.writeStartObject();
        out.writeArrayFieldStart("functionDeclarations");
        for (ToolSchemas.Prepared tool : ToolSchemas.forGemini(specs)) {
            out.writeStartObject();
            out.writeStringField("name", tool.spec().name());
            out.writeStringField("description", tool.spec().description());
            out.writeFieldName("parametersJsonSchema");
            out.writeRawValue(tool.schema());
            out.writeEndObject();
        }
        out.writeEndArray();
        out.writeEndObject();
        out.writeEndArray();
    }

    @Override
    public Decoder decoder(Consumer<Delta> deltas) {
        return new GeminiDecoder(source, deltas);
    }

    @Override
    public Optional<String> refusedField(ModelRequest request, ServerError error) {
        boolean blamed = error.blames(STOPS) || error.blames("stop_sequences");
        return blamed && !request.stopSequences().isEmpty() ? Optional.of(STOPS) : Optional.empty();
    }
}

package dev.tenon.provider.internal.anthropic;

import dev.tenon.internal.json.Json;
import dev.tenon.model.Delta;
import dev.tenon.model.FinishReason;
import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Part;
import dev.tenon.model.ToolChoice;
import dev.tenon.provider.internal.Backoff;
import dev.tenon.provider.internal.EncodedTools;
import dev.tenon.provider.internal.Format;
import dev.tenon.provider.internal.MediaTypes;
import dev.tenon.provider.internal.RequestMedia;
import dev.tenon.provider.internal.ServerError;
import dev.tenon.provider.internal.Service;
import dev.tenon.provider.internal.Settings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import okhttp3.HttpUrl;

/** The Messages API: where a request goes, all of its body but the messages, and turns that take several requests. */
public final class AnthropicFormat implements Format {
    public static final Service SERVICE =
            new Service("https://api.anthropic.com", "ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY");

    private static final String STOP = "stop_sequences";
    private static final String CACHE = "cache_control";
    private static final String OUTPUT = "output_config";
    private static final int MOST_CONTINUATIONS = 10;

    private final Settings settings;
    private final Thinking thinking;
    private final HttpUrl url;
    private final String source;
    private final EncodedTools<OfferedTools> tools;

    public AnthropicFormat(Settings settings, HttpUrl baseUrl) {
        this.settings = settings;
        this.thinking = new Thinking(settings);
        this.url = baseUrl.newBuilder().addPathSegments("v1/messages").build();
        this.source = "anthropic " + baseUrl.host() + " " + settings.model();
        this.tools = new EncodedTools<>(specs -> OfferedTools.of(specs, settings.strict()));
    }

    @Override
    public String provider() {
        return "anthropic";
    }

    @Override
    public HttpUrl url() {
        return url;
    }

    @Override
    public Map<String, String> headers(String key, boolean shortLived) {
        return key.isEmpty()
                ? Map.of("anthropic-version", "2023-06-01")
                : Map.of("anthropic-version", "2023-06-01", "x-api-key", key);
    }

    @Override
    public Backoff backoff() {
        return Backoff.OBEY_OR_IGNORE;
    }

    @Override
    public ModelReply converse(ModelRequest request, Function<ModelRequest, ModelReply> send) {
        ModelReply reply = wholeTurn(request, send.andThen(offered(request)::fromWire));
        return answerFormat(request, Set.of())
                .map(answer -> answer.fromWire(reply))
                .orElse(reply);
    }

    /** Sends a paused turn back until it ends, and notes what the reply's thinking is bound to. */
    private ModelReply wholeTurn(ModelRequest request, Function<ModelRequest, ModelReply> send) {
        ModelReply reply = send.apply(request);
        if (reply.message().original().isEmpty()) {
            return reply;
        }
        String prefix = conversation(request, new RequestMedia(this)).digest();
        reply = joined(ModelReply.of(Message.of(Message.Role.ASSISTANT, List.of())), reply, prefix);
        for (int i = 0;
                i < MOST_CONTINUATIONS
                        && Kept.in(reply.message(), source).paused()
                        && reply.calls().isEmpty();
                i++) {
            reply = joined(
                    reply,
                    send.apply(request.toBuilder().message(reply.message()).build()),
                    prefix);
        }
        return reply;
    }

    private ModelReply joined(ModelReply start, ModelReply rest, String prefix) {
        if (rest.finishReason() == FinishReason.MALFORMED_CALL) {
            return rest.withUsage(start.usage().plus(rest.usage()));
        }
        List<Part> parts = new ArrayList<>(start.message().parts());
        parts.addAll(rest.message().parts());
        Kept more = Kept.in(rest.message(), source);
        List<Json> blocks = new ArrayList<>(Kept.in(start.message(), source).blocks());
        blocks.addAll(more.blocks());
        if (more.blocks().isEmpty()) {
            for (Part part : rest.message().parts()) {
                blocks.add(part instanceof Part.Text text ? Json.parse(Blocks.text(text.text())) : Kept.CALL);
            }
        }
        return ModelReply.of(new Kept(blocks, prefix, more.paused()).on(parts, source))
                .withFinishReason(rest.finishReason())
                .withUsage(start.usage().plus(rest.usage()));
    }

    private Conversation conversation(ModelRequest request, RequestMedia media) {
        return new Conversation(request, offered(request), source, media);
    }

    private OfferedTools offered(ModelRequest request) {
        return request.tools().isEmpty() ? OfferedTools.NONE : tools.of(request.tools());
    }

    private Optional<AnswerFormat> answerFormat(ModelRequest request, Set<String> refused) {
        return settings.answerSchemaFor(request, refused).flatMap(schema -> AnswerFormat.of(schema, offered(request)));
    }

    @Override
    public boolean carries(String mediaType) {
        return MediaTypes.COMMON_IMAGES.contains(mediaType)
                || mediaType.equals(MediaTypes.PDF)
                || mediaType.startsWith("text/");
    }

    @Override
    public String encode(ModelRequest request, Set<String> refused, RequestMedia media) {
        Conversation conversation = conversation(request, media);
        // A user's own cache_control may ask for a longer life, which may not follow a shorter one.
        boolean caching = settings.promptCaching()
                && !refused.contains(CACHE)
                && !settings.bodyFields().containsKey(CACHE);
        Map<String, Json.Writing> fields = new LinkedHashMap<>();
        fields.put("model", out -> out.writeString(settings.model()));
        fields.put("max_tokens", out -> out.writeNumber(thinking.maxTokens()));
        if (!request.instructions().isBlank()) {
            String system = Blocks.text(request.instructions());
            fields.put("system", raw("[" + (caching ? Blocks.cached(system) : system) + "]"));
        }
        fields.put("messages", out -> conversation.write(out, caching));
        boolean forced = addTools(fields, request);
        String[] stops =
                request.stopSequences().stream().filter(stop -> !stop.isBlank()).toArray(String[]::new);
        if (stops.length > 0 && !refused.contains(STOP)) {
            fields.put(STOP, out -> out.writeArray(stops, 0, stops.length));
        }
        Map<String, String> effort = thinking.fields(!forced && conversation.allowsThinkingBudget());
        effort.forEach((name, json) -> fields.put(name, raw(json)));
        answerFormat(request, refused)
                .ifPresent(answer ->
                        fields.put(OUTPUT, out -> answer.write(out, Json.parse(effort.getOrDefault(OUTPUT, "{}")))));
        return body(fields);
    }

    /** Returns whether a call is forced. */
    private boolean addTools(Map<String, Json.Writing> fields, ModelRequest request) {
        if (request.tools().isEmpty()) {
            return false;
        }
        fields.put("tools", raw(offered(request).json()));
        ToolChoice choice = settings.toolChoiceFor(request);
        if (choice != null) {
            String type = choice == ToolChoice.REQUIRED ? "any" : choice.name().toLowerCase(Locale.ROOT);
            fields.put("tool_choice", raw("{\"type\":\"" + type + "\"}"));
        }
        return choice == ToolChoice.REQUIRED;
    }

    private String body(Map<String, Json.Writing> fields) {
        Double temperature = settings.temperature();
        if (temperature != null) {
            fields.put("temperature", out -> out.writeNumber(temperature));
        }
        if (settings.stream()) {
            fields.put("stream", raw("true"));
        }
        return settings.body(fields);
    }

    private static Json.Writing raw(String json) {
        return out -> out.writeRawValue(json);
    }

    @Override
    public Decoder decoder(Consumer<Delta> deltas) {
        return new AnthropicDecoder(source, deltas);
    }

    @Override
    public Optional<String> refusedField(ModelRequest request, ServerError error) {
        if (!request.stopSequences().isEmpty() && error.blames(STOP)) {
            return Optional.of(STOP);
        }
        return settings.promptCaching() && error.blames(CACHE) ? Optional.of(CACHE) : Optional.empty();
    }
}

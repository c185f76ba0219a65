package dev.tenon.provider.internal.gemini;

import dev.tenon.internal.json.Json;
import dev.tenon.model.Delta;
import dev.tenon.model.FinishReason;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Usage;
import dev.tenon.provider.internal.Fault;
import dev.tenon.provider.internal.Format;
import dev.tenon.provider.internal.ServerError;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads one reply. A stream's chunks have the shape of a whole reply, so both take the same path. */
final class GeminiDecoder implements Format.Decoder {
    private final String source;
    private final Consumer<Delta> deltas;
    private final ReplyParts parts = new ReplyParts();
    private @Nullable FinishReason finish;
    private Json usage = Json.ABSENT;

    GeminiDecoder(String source, Consumer<Delta> deltas) {
        this.source = source;
        this.deltas = deltas;
    }

    @Override
    public void body(Json body) throws Fault {
        // A gateway that drops alt=sse turns the stream into one array of its chunks.
        for (Json chunk : body.isArray() ? body.values() : List.of(body)) {
            read(chunk);
        }
        if (!isWhole()
                && !body.get("candidates").isArray()
                && !body.get("usageMetadata").isObject()) {
            throw Fault.notAReply(body.toString());
        }
    }

    @Override
    public boolean event(String data) throws Fault {
        if (data.equals("[DONE]")) {
            return isWhole(); // Only gateways send this.
        }
        Json chunk = Json.parse(data);
        if (!chunk.exists()) {
            throw Fault.notAReply(data);
        }
        read(chunk);
        return false; // Usage may follow the finish reason.
    }

    @Override
    public boolean isWhole() {
        return finish != null;
    }

    private void read(Json chunk) throws Fault {
        if (chunk.get("error").hasValue()) {
            throw Fault.reported(ServerError.of(0, chunk));
        }
        if (chunk.get("usageMetadata").get("promptTokenCount").hasValue()) {
            usage = chunk.get("usageMetadata");
        }
        if (chunk.get("promptFeedback").get("blockReason").hasValue()) {
            finish = FinishReason.REFUSED;
        }
        Json candidate = chunk.get("candidates").first();
        if (candidate.get("index").count() == 0) {
            candidate.get("content").get("parts").values().forEach(this::readPart);
            finish = finishReason(candidate.get("finishReason").text());
        }
    }

    private void readPart(Json part) {
        parts.add(part);
        String text = part.get("text").text();
        if (!text.isEmpty()) {
            deltas.accept(Delta.of(ModelTurn.isThought(part) ? Delta.Kind.THOUGHT : Delta.Kind.ANSWER, text));
        }
    }

    private @Nullable FinishReason finishReason(String reason) {
        return switch (reason) {
            case "", "FINISH_REASON_UNSPECIFIED" -> finish;
            case "STOP" -> FinishReason.COMPLETE;
            case "MAX_TOKENS" -> FinishReason.TRUNCATED;
            case "SAFETY",
                    "RECITATION",
                    "BLOCKLIST",
                    "PROHIBITED_CONTENT",
                    "SPII",
                    "LANGUAGE",
                    "MODEL_ARMOR",
                    "IMAGE_SAFETY",
                    "IMAGE_PROHIBITED_CONTENT",
                    "IMAGE_RECITATION" -> FinishReason.REFUSED;
            case "MALFORMED_FUNCTION_CALL", "UNEXPECTED_TOOL_CALL" -> FinishReason.MALFORMED_CALL;
            default -> FinishReason.OTHER;
        };
    }

    @Override
    public ModelReply reply() {
        long thoughts = usage.get("thoughtsTokenCount").count();
        return ModelReply.of(parts.message(source))
                .withFinishReason(finish == null ? FinishReason.OTHER : finish)
                .withUsage(Usage.of(
                                usage.get("promptTokenCount").count(),
                                usage.get("candidatesTokenCount").count() + thoughts)
                        .withCache(usage.get("cachedContentTokenCount").count(), 0)
                        .withReasoning(thoughts));
    }
}

package dev.tenon.provider.internal.gemini;

import dev.tenon.internal.json.Json;
import dev.tenon.model.Delta;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Usage;
import dev.tenon.provider.internal.Ending;
import dev.tenon.provider.internal.Fault;
import dev.tenon.provider.internal.Format;
import dev.tenon.provider.internal.ServerError;
import java.util.List;
import java.util.function.Consumer;

/** Reads one reply. A stream's chunks have the shape of a whole reply, so both take the same path. */
final class GeminiDecoder implements Format.Decoder {
    private final String source;
    private final Consumer<Delta> deltas;
    private final ReplyParts parts = new ReplyParts();
    private Ending ending = Ending.ABSENT;
    private boolean streamed;
    private Json usage = Json.ABSENT;

    GeminiDecoder(String source, Consumer<Delta> deltas) {
        this.source = source;
        this.deltas = deltas;
    }

    @Override
    public void body(Json body) throws Fault {
        // A gateway that drops alt=sse turns the stream into one array of its chunks.
        streamed = body.isArray();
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
        streamed = true;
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
        return ending.isGiven();
    }

    private void read(Json chunk) throws Fault {
        if (chunk.get("error").hasValue()) {
            throw Fault.reported(ServerError.of(0, chunk));
        }
        if (chunk.get("usageMetadata").get("promptTokenCount").hasValue()) {
            usage = chunk.get("usageMetadata");
        }
        if (chunk.get("promptFeedback").get("blockReason").hasValue()) {
            ending = Ending.REFUSED;
        }
        Json candidate = chunk.get("candidates").first();
        if (candidate.get("index").count() == 0) {
            candidate.get("content").get("parts").values().forEach(this::readPart);
            String reason = candidate.get("finishReason").text();
            if (!reason.equals("FINISH_REASON_UNSPECIFIED")) {
                ending = ending.then(Ending.of(reason));
            }
        }
    }

    private void readPart(Json part) {
        parts.add(part);
        Json call = part.get(ModelTurn.CALL);
        if (call.get("willContinue").text().equals("true")
                || call.get("partialArgs").first().exists()) {
            // Vertex sends these only if asked to. Each piece would pass for a call with no arguments.
            ending = ending.then(
                    new Ending(Ending.Kind.UNKNOWN, "a call in pieces, as streamFunctionCallArguments asks for"));
        }
        String text = part.get("text").text();
        if (!text.isEmpty()) {
            deltas.accept(Delta.of(ModelTurn.isThought(part) ? Delta.Kind.THOUGHT : Delta.Kind.ANSWER, text));
        }
    }

    @Override
    public ModelReply reply() throws Fault {
        if (streamed) {
            parts.dropRepeatedCalls();
        }
        long thoughts = usage.get("thoughtsTokenCount").count();
        ModelReply reply = ModelReply.of(parts.message(source))
                .withUsage(Usage.of(
                                usage.get("promptTokenCount").count(),
                                usage.get("candidatesTokenCount").count() + thoughts)
                        .withCache(usage.get("cachedContentTokenCount").count(), 0)
                        .withReasoning(thoughts));
        return ending.judge(reply);
    }
}

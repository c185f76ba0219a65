package dev.tenon.provider.internal.chat;

import dev.tenon.internal.json.Json;
import dev.tenon.model.Delta;
import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Usage;
import dev.tenon.provider.internal.Ending;
import dev.tenon.provider.internal.Fault;
import dev.tenon.provider.internal.Format;
import dev.tenon.provider.internal.Replies;
import dev.tenon.provider.internal.ServerError;
import java.util.function.Consumer;

/** Reads one reply. A whole message has the shape of a stream's delta, so both take the same path. */
final class ChatDecoder implements Format.Decoder {
    private final String source;
    private final Consumer<Delta> deltas;
    private final StringBuilder text = new StringBuilder();
    private final StringBuilder thought = new StringBuilder();
    private final ChatCalls calls = new ChatCalls();
    private final ChatReasoning reasoning = new ChatReasoning();
    private Ending ending = Ending.ABSENT;
    private boolean streamed;
    private boolean finished;
    private boolean refused;
    private Json usage = Json.ABSENT;

    ChatDecoder(String source, Consumer<Delta> deltas) {
        this.source = source;
        this.deltas = deltas;
    }

    @Override
    public void body(Json body) throws Fault {
        read(body);
        if (!body.get("choices").isArray()) {
            throw Fault.notAReply(body.toString());
        }
    }

    @Override
    public boolean event(String data) throws Fault {
        streamed = true;
        if (data.equals("[DONE]")) {
            return true;
        }
        Json chunk = Json.parse(data);
        if (!chunk.exists()) {
            throw Fault.notAReply(data);
        }
        read(chunk);
        return false;
    }

    @Override
    public boolean isWhole() {
        return finished;
    }

    private void read(Json chunk) throws Fault {
        Json choice = chunk.get("choices").first();
        if (chunk.get("error").hasValue() || chunk.get("object").text().equals("error")) {
            throw Fault.reported(ServerError.of(0, chunk));
        }
        if (choice.get("error").hasValue()) {
            throw Fault.reported(ServerError.of(0, choice));
        }
        usage = chunk.get("usage").or(chunk.get("x_groq").get("usage")).or(usage);
        if (choice.get("index").count() == 0) {

            readMessage(
                    choice.get("delta").or(choice.get("message")),
                    choice.get("delta").hasValue());
            readEnding(choice);
        }
    }

    private void readEnding(Json choice) {
        Ending said = Ending.of(choice.get("finish_reason").text());
        finished |= said.isGiven();
        ending = ending.then(said);
        // OpenRouter may say "stop" where the vendor behind it said something worse.
        Ending upstream = Ending.of(choice.get("native_finish_reason").text());
        if (upstream.kind() != Ending.Kind.UNKNOWN) {
            ending = ending.then(upstream);
        }
    }

    private void readMessage(Json message, boolean isFragment) {
        append(Delta.Kind.THOUGHT, reasoning.read(message, isFragment));
        Json content = message.get("content");
        if (content.isArray()) {
            content.values().forEach(this::readPart);
        } else {
            append(Delta.Kind.ANSWER, content.text());
        }
        String refusal = message.get("refusal").text();
        refused |= !refusal.isEmpty();
        append(Delta.Kind.ANSWER, refusal);
        for (Json call : message.get("tool_calls").values()) {
            calls.add(call, isFragment);
            finished = false; // Some servers give a finish reason after each call.
        }
    }

    private void readPart(Json part) {
        if (part.get("type").text().equals("thinking")) {
            append(Delta.Kind.THOUGHT, reasoning.readThinking(part));
        } else {
            append(Delta.Kind.ANSWER, part.get("text").text());
        }
    }

    private void append(Delta.Kind kind, String piece) {
        if (!piece.isEmpty()) {
            (kind == Delta.Kind.ANSWER ? text : thought).append(piece);
            finished = false;
            deltas.accept(Delta.of(kind, piece));
        }
    }

    @Override
    public ModelReply reply() throws Fault {
        if (streamed) {
            calls.dropRepeats();
        }
        Message message = Replies.message(thought.toString(), text.toString(), calls.finish());
        String original = reasoning.original(calls.extras());
        ModelReply reply = ModelReply.of(original.isEmpty() ? message : message.withOriginal(source, original))
                .withUsage(usage.isObject() ? usage() : Usage.NONE);
        return (refused ? Ending.REFUSED : ending).judgeTrustingText(reply);
    }

    private Usage usage() {
        long input = usage.get("prompt_tokens").count();
        long output = usage.get("completion_tokens").count();
        // Some servers count reasoning in the total only.
        long hidden = input == 0 ? 0 : Math.max(0, usage.get("total_tokens").count() - input - output);
        Json details = usage.get("prompt_tokens_details");
        Json cached = details.get("cached_tokens")
                .or(usage.get("prompt_cache_hit_tokens"))
                .or(usage.get("cached_tokens"))
                .or(usage.get("num_cached_tokens"));
        long reasoned =
                usage.get("completion_tokens_details").get("reasoning_tokens").count();
        return Usage.of(input, output + hidden)
                .withCache(cached.count(), details.get("cache_write_tokens").count())
                .withReasoning(Math.max(reasoned, hidden));
    }
}

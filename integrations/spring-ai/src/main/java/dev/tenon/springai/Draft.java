package dev.tenon.springai;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.bridge.internal.Endings;
import dev.tenon.bridge.internal.Exchange;
import dev.tenon.bridge.internal.Getters;
import dev.tenon.bridge.internal.HostReply;
import dev.tenon.bridge.internal.Unshown;
import dev.tenon.model.Delta;
import dev.tenon.model.Usage;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.ai.chat.messages.AssistantMessage;
import org.springframework.ai.chat.model.ChatResponse;
import org.springframework.ai.chat.model.Generation;

/** Gathers one reply from Spring AI's responses: a single one, or the pieces of a stream. */
final class Draft {
    private static final String REASONING = "reasoningContent";

    /** The properties that describe a response, and need not go back. */
    private static final Set<String> PASSING =
            Set.of("id", "role", "index", "finishReason", "refusal", "annotations", "messageType");

    private final Exchange exchange;
    private final OwnMessages ownMessages;
    private final StringBuilder text = new StringBuilder();
    private final StringBuilder thought = new StringBuilder();
    private final List<ToolCall> calls = new ArrayList<>();
    private final Map<String, Object> kept = new LinkedHashMap<>();
    private final List<String> endings = new ArrayList<>();
    private Usage usage = Usage.NONE;
    private boolean heard;
    private boolean endingHidden;

    Draft(Exchange exchange, OwnMessages ownMessages) {
        this.exchange = exchange;
        this.ownMessages = ownMessages;
    }

    void add(ChatResponse response) {
        exchange.stillWriting();
        Usage reported = usage(response.getMetadata().getUsage());
        if (reported.totalTokens() > 0) {
            usage = reported;
        }
        for (Generation generation : response.getResults()) {
            boolean isOtherChoice =
                    generation.getOutput().getMetadata().get("index") instanceof Number index && index.intValue() > 0;
            if (!isOtherChoice) {
                addContent(generation.getOutput());
                addEnding(generation);
            }
        }
    }

    /** A reply that came in one piece needs no finish reason, unless the client hid one or there is no reply at all. */
    HostReply whole() {
        if (endings.isEmpty()) {
            endings.add(heard && !endingHidden ? Endings.WHOLE : Endings.HIDDEN);
        }
        return streamed();
    }

    HostReply streamed() {
        return new HostReply(text.toString(), thought.toString(), calls, kept, usage, endings);
    }

    private void addContent(AssistantMessage message) {
        Map<String, Object> properties = message.getMetadata();
        // OpenAI's client repeats all the reasoning so far in each piece.
        if (properties.get(REASONING) instanceof String reasoning && reasoning.length() > thought.length()) {
            write(Delta.Kind.THOUGHT, reasoning.substring(thought.length()));
        }
        write(isThought(message) ? Delta.Kind.THOUGHT : Delta.Kind.ANSWER, orEmpty(message.getText()));
        for (AssistantMessage.ToolCall call : message.getToolCalls()) {
            calls.add(ToolCall.of(orEmpty(call.id()), orEmpty(call.name()), orEmpty(call.arguments())));
        }
        properties.forEach(this::keep);
        if (message.hasToolCalls() && message.getClass() != AssistantMessage.class) {
            ownMessages.remember(message, kept);
        }
        if (!message.getMedia().isEmpty()) {
            Unshown.warnOfGeneratedMedia();
        }
    }

    /** Google's and Anthropic's clients give reasoning as the text of a generation of its own. */
    private static boolean isThought(AssistantMessage message) {
        Map<String, Object> properties = message.getMetadata();
        boolean marked = Boolean.TRUE.equals(properties.get("isThought"))
                || Boolean.TRUE.equals(properties.get("thinking"))
                || properties.containsKey("signature");
        return marked && !message.hasToolCalls();
    }

    private void keep(String key, @Nullable Object value) {
        if (value == null || value.equals("") || value.equals(List.of()) || PASSING.contains(key)) {
            return;
        }
        if (kept.get(key) instanceof Map<?, ?> before && value instanceof Map<?, ?> more) {
            Map<Object, Object> both = new LinkedHashMap<>(before);
            both.putAll(more);
            kept.put(key, both);
        } else {
            kept.put(key, value);
        }
    }

    private void addEnding(Generation generation) {
        heard = true;
        Map<String, Object> properties = generation.getOutput().getMetadata();
        if (properties.get("refusal") instanceof String refusal && !refusal.isEmpty()) {
            write(Delta.Kind.ANSWER, refusal);
            endings.add(Endings.REFUSED);
        }
        String word = orEmpty(generation.getMetadata().getFinishReason());
        // Google's client gives this word to every piece but the last.
        if (!word.isBlank() && !word.equals("FINISH_REASON_UNSPECIFIED")) {
            endings.add(word);
        } else if (!word.isBlank() || properties.containsKey("finishReason")) {
            endingHidden = true;
        }
    }

    private void write(Delta.Kind kind, String piece) {
        (kind == Delta.Kind.THOUGHT ? thought : text).append(piece);
        exchange.delta(kind, piece);
    }

    private static Usage usage(org.springframework.ai.chat.metadata.Usage theirs) {
        long read = requireNonNullElse(theirs.getCacheReadInputTokens(), 0L);
        long written = requireNonNullElse(theirs.getCacheWriteInputTokens(), 0L);
        long input = requireNonNullElse(theirs.getPromptTokens(), 0);
        // Bedrock and Anthropic, whose own usage has this getter, count cached tokens apart from the input.
        if (Getters.get(theirs.getNativeUsage(), "cacheReadInputTokens") != null) {
            input += read + written;
        }
        return Usage.of(input, requireNonNullElse(theirs.getCompletionTokens(), 0))
                .withCache(read, written)
                .withReasoning(Getters.count(theirs.getNativeUsage(), "completionTokensDetails.reasoningTokens"));
    }

    private static String orEmpty(@Nullable String text) {
        return requireNonNullElse(text, "");
    }
}

package dev.tenon.langchain4j;

import static java.util.Objects.requireNonNullElse;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.output.TokenUsage;
import dev.tenon.bridge.internal.Endings;
import dev.tenon.bridge.internal.Getters;
import dev.tenon.bridge.internal.HostReply;
import dev.tenon.bridge.internal.Unshown;
import dev.tenon.model.Usage;
import dev.tenon.tool.ToolCall;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads LangChain4j's responses. */
final class ChatResponses {
    /** Where the reasoning is kept, beside the message's attributes. */
    static final String THINKING = "$thinking";

    private static final Pattern FINISH_REASON = Pattern.compile("\"finish_reason\"\\s*:\\s*\"([^\"]+)\"");

    private ChatResponses() {}

    /** Clients turn a finish reason that they do not know into none, so none means whole only if it is known to be true. */
    static HostReply whole(ChatResponse response, boolean isUsersOwnModel) {
        Object body = Getters.get(response.metadata(), "rawHttpResponse.body");
        List<String> endings = endings(response, body == null ? "" : body.toString());
        if (endings.isEmpty()) {
            endings = List.of(body != null || isUsersOwnModel ? Endings.WHOLE : Endings.HIDDEN);
        }
        return read(response, endings);
    }

    static HostReply streamed(ChatResponse response) {
        StringBuilder raw = new StringBuilder();
        if (Getters.get(response.metadata(), "rawServerSentEvents") instanceof List<?> events) {
            events.forEach(event -> raw.append(Getters.get(event, "data")));
        }
        return read(response, endings(response, raw.toString()));
    }

    /** The server's own words come first, where the client has kept them. */
    private static List<String> endings(ChatResponse response, String raw) {
        List<String> words = FINISH_REASON
                .matcher(raw)
                .results()
                .map(match -> match.group(1))
                .toList();
        if (words.isEmpty() && response.finishReason() != null) {
            return List.of(response.finishReason().name());
        }
        return words;
    }

    private static HostReply read(ChatResponse response, List<String> endings) {
        AiMessage message = response.aiMessage();
        if (!message.images().isEmpty() || !message.audios().isEmpty()) {
            Unshown.warnOfGeneratedMedia();
        }
        Map<String, Object> kept = new LinkedHashMap<>(message.attributes());
        if (message.thinking() != null) {
            kept.put(THINKING, message.thinking());
        }
        List<ToolCall> calls = message.toolExecutionRequests().stream()
                .map(call -> ToolCall.of(orEmpty(call.id()), orEmpty(call.name()), orEmpty(call.arguments())))
                .toList();
        return new HostReply(
                orEmpty(message.text()),
                orEmpty(message.thinking()),
                calls,
                kept,
                usage(response.tokenUsage()),
                endings);
    }

    private static Usage usage(@Nullable TokenUsage usage) {
        if (usage == null) {
            return Usage.NONE;
        }
        // Bedrock and Anthropic count cached tokens apart from the input, and OpenAI within it.
        long readApart = Getters.count(usage, "cacheReadInputTokens");
        long writtenApart =
                Getters.count(usage, "cacheWriteInputTokens") + Getters.count(usage, "cacheCreationInputTokens");
        long input = requireNonNullElse(usage.inputTokenCount(), 0) + readApart + writtenApart;
        return Usage.of(input, requireNonNullElse(usage.outputTokenCount(), 0))
                .withCache(
                        readApart + Getters.count(usage, "inputTokensDetails.cachedTokens"),
                        writtenApart + Getters.count(usage, "inputTokensDetails.cacheWriteTokens"))
                .withReasoning(Getters.count(usage, "outputTokensDetails.reasoningTokens"));
    }

    private static String orEmpty(@Nullable String text) {
        return requireNonNullElse(text, "");
    }
}

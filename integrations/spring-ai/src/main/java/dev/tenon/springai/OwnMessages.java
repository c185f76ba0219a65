package dev.tenon.springai;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.ai.chat.messages.AssistantMessage;

/** Remembers replies of a vendor's own class, which may hold reasoning that no public method reads or sets. */
final class OwnMessages {
    private static final String KEY = "$message";
    private static final int MOST = 1_000;

    private final Map<String, AssistantMessage> recent = new LinkedHashMap<>();

    synchronized void remember(AssistantMessage message, Map<String, Object> kept) {
        String key = UUID.randomUUID().toString();
        kept.put(KEY, key);
        recent.put(key, message);
        if (recent.size() > MOST) {
            recent.remove(recent.keySet().iterator().next());
        }
    }

    /** Returns the vendor's message if it makes the same calls, and else one of the common class. */
    synchronized AssistantMessage recall(String text, List<AssistantMessage.ToolCall> calls, Map<String, Object> kept) {
        Map<String, Object> properties = new LinkedHashMap<>(kept);
        AssistantMessage own = properties.remove(KEY) instanceof String key ? recent.get(key) : null;
        if (own != null && ids(own.getToolCalls()).equals(ids(calls))) {
            return own;
        }
        return AssistantMessage.builder()
                .content(text)
                .toolCalls(calls)
                .properties(properties)
                .build();
    }

    private static List<String> ids(List<AssistantMessage.ToolCall> calls) {
        return calls.stream().map(AssistantMessage.ToolCall::id).toList();
    }
}

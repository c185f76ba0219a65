package dev.tenon.opentelemetry;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenon.model.Message;
import dev.tenon.model.Part;
import dev.tenon.tool.ToolCall;
import java.util.List;

/** Messages in the JSON of the GenAI conventions. */
final class MessageJson {
    private MessageJson() {}

    static String instructions(String text) {
        ArrayNode parts = JsonNodeFactory.instance.arrayNode();
        if (!text.isEmpty()) {
            write(Part.text(text), parts.addObject());
        }
        return parts.toString();
    }

    static String input(List<Message> messages) {
        ArrayNode all = JsonNodeFactory.instance.arrayNode();
        messages.forEach(message -> add(message, all));
        return all.toString();
    }

    static String output(Message message, String finishReason) {
        ArrayNode all = JsonNodeFactory.instance.arrayNode();
        add(message, all).put("finish_reason", finishReason);
        return all.toString();
    }

    private static ObjectNode add(Message message, ArrayNode all) {
        ObjectNode json = all.addObject().put("role", Spans.word(message.role()));
        ArrayNode parts = json.putArray("parts");
        message.parts().forEach(part -> write(part, parts.addObject()));
        return json;
    }

    private static void write(Part part, ObjectNode json) {
        if (part instanceof Part.Text text) {
            json.put("type", "text").put("content", text.text());
        } else if (part instanceof Part.Thought thought) {
            json.put("type", "reasoning").put("content", thought.text());
        } else if (part instanceof Part.Call asked) {
            ToolCall call = asked.call();
            json.put("type", "tool_call")
                    .put("id", call.id())
                    .put("name", call.name())
                    .put("arguments", call.arguments());
        } else if (part instanceof Part.Result result) {
            json.put("type", "tool_call_response").put("id", result.callId()).put("response", result.text());
        } else {
            json.put("type", Spans.caseOf(part));
        }
    }
}

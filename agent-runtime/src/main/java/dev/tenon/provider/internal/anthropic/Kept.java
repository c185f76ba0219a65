package dev.tenon.provider.internal.anthropic;

import dev.tenon.internal.json.Json;
import dev.tenon.model.Message;
import dev.tenon.model.Part;
import java.util.List;

/**
 * What a message's original holds.
 *
 * @param blocks the reply's content, in order; calls are placeholders, since the message's parts have them
 * @param prefix the digest of the request that it answered, to which the server binds thinking
 * @param paused whether the server wants the turn back to go on with it
 */
record Kept(List<Json> blocks, String prefix, boolean paused) {
    static final Json CALL = Json.parse("{\"type\":\"tool_use\"}");

    private static final Kept NOTHING = new Kept(List.of(), "", false);

    static Kept in(Message message, String source) {
        Message.Original original = message.original().orElse(null);
        if (original == null || !original.source().equals(source)) {
            return NOTHING;
        }
        Json data = Json.parse(original.data());
        return new Kept(
                data.get("blocks").values(),
                data.get("prefix").text(),
                data.get("paused").exists());
    }

    /** Returns whether the message still has the text and the number of calls that it came with. */
    boolean describes(Message message) {
        StringBuilder text = new StringBuilder();
        int calls = 0;
        for (Json block : blocks) {
            String type = block.get("type").text();
            text.append(type.equals("text") ? block.get("text").text() : "");
            calls += type.equals("tool_use") ? 1 : 0;
        }
        return !blocks.isEmpty()
                && calls == message.calls().size()
                && message.text().contentEquals(text);
    }

    Message on(List<Part> parts, String source) {
        return Message.of(Message.Role.ASSISTANT, parts).withOriginal(source, Json.write(out -> {
            out.writeStartObject();
            out.writeStringField("prefix", prefix);
            if (paused) {
                out.writeBooleanField("paused", true);
            }
            out.writeArrayFieldStart("blocks");
            for (Json block : blocks) {
                block.writeTo(out);
            }
            out.writeEndArray();
            out.writeEndObject();
        }));
    }
}

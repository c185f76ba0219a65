package dev.tenon.provider.internal.gemini;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.model.Message;
import dev.tenon.model.Part;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Writes one request's conversation. It starts and ends with the user, and each turn of calls has one of results. */
final class GeminiContents {
    // Gemini refuses an empty text, and a model's turn that the user's does not precede or follow.
    private static final String NOTHING_SAID = "(no message)";

    private final JsonGenerator out;
    private final String source;
    private final boolean withIds;
    private final List<String> userTexts = new ArrayList<>();
    private final List<Part.Result> results = new ArrayList<>();
    private List<ToolCall> openCalls = List.of();

    GeminiContents(JsonGenerator out, String source, boolean withIds) {
        this.withIds = withIds;
        this.out = out;
        this.source = source;
    }

    void write(List<Message> messages) throws IOException {
        out.writeStartArray();
        for (Message message : messages) {
            if (message.role() != Message.Role.ASSISTANT) {
                gather(message);
            } else if (!message.text().isEmpty() || !message.calls().isEmpty()) {
                flushInput();
                startTurn(out, "model");
                ModelTurn.write(out, message, source, withIds);
                endTurn(out);
                openCalls = message.calls();
            }
        }
        flushInput();
        out.writeEndArray();
    }

    private void gather(Message message) {
        for (Part part : message.parts()) {
            if (part instanceof Part.Result result) {
                results.add(result);
            } else if (part instanceof Part.Text text && !text.text().isEmpty()) {
                userTexts.add(text.text());
            }
        }
    }

    private void flushInput() throws IOException {
        if (!results.isEmpty()) {
            // Models that give no ids match results to calls by position.
            List<String> order = openCalls.stream().map(ToolCall::id).toList();
            results.sort(Comparator.comparingInt(result -> order.indexOf(result.callId())));
            startTurn(out, "user");
            for (Part.Result result : results) {
                writeResult(result);
            }
            endTurn(out);
        }
        if (!userTexts.isEmpty() || results.isEmpty()) {
            writeUserTurn(out, userTexts.isEmpty() ? List.of(NOTHING_SAID) : userTexts);
        }
        results.clear();
        userTexts.clear();
    }

    private void writeResult(Part.Result result) throws IOException {
        out.writeStartObject();
        out.writeObjectFieldStart("functionResponse");
        ModelTurn.writeIdAndName(out, withIds ? result.callId() : "", result.toolName());
        out.writeObjectFieldStart("response");
        out.writeStringField(result.isError() ? "error" : "output", result.text());
        out.writeEndObject();
        out.writeEndObject();
        out.writeEndObject();
    }

    static void writeUserTurn(JsonGenerator out, List<String> texts) throws IOException {
        startTurn(out, "user");
        for (String text : texts) {
            ModelTurn.writeText(out, text);
        }
        endTurn(out);
    }

    private static void startTurn(JsonGenerator out, String role) throws IOException {
        out.writeStartObject();
        out.writeStringField("role", role);
        out.writeArrayFieldStart("parts");
    }

    private static void endTurn(JsonGenerator out) throws IOException {
        out.writeEndArray();
        out.writeEndObject();
    }
}

package dev.tenon.mcp.client;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** The outermost keys of what may be a JSON-RPC message, read without holding the rest. */
final class Envelope {
    private boolean hasVersion;
    private boolean hasOutcome;
    private boolean whole;
    private @Nullable Object id;
    private @Nullable String method;

    private Envelope() {}

    static Envelope of(Reader text) throws IOException {
        Envelope envelope = new Envelope();
        try (JsonParser parser = ExactJson.MAPPER.createParser(text)) {
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                    envelope.note(key, parser.nextToken(), parser);
                    parser.skipChildren();
                }
                envelope.whole = parser.nextToken() == null;
            }
        } catch (JsonProcessingException e) {
            envelope.whole = false;
        }
        return envelope;
    }

    private void note(String key, JsonToken value, JsonParser parser) throws IOException {
        switch (key) {
            case "jsonrpc" -> hasVersion = true;
            case "result", "error" -> hasOutcome |= value != JsonToken.VALUE_NULL;
            case "method" -> method = parser.getValueAsString();
            case "id" -> id = value.isNumeric() ? parser.getNumberValue() : parser.getValueAsString();
            default -> {}
        }
    }

    boolean isMessage() {
        return whole && hasVersion && (hasOutcome || method != null);
    }

    /** Whether it is neither a message nor a broken answer. */
    boolean isForeign() {
        return !isMessage() && answers() == null;
    }

    /** Returns the id of the request that this answers, even if it breaks off later. */
    @Nullable
    Object answers() {
        return hasVersion && hasOutcome ? id : null;
    }

    @Nullable
    Object id() {
        return id;
    }

    @Nullable
    String method() {
        return method;
    }
}

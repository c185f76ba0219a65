package dev.tenon.mcp.server;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.json.schema.jackson2.DefaultJsonSchemaValidator;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.spec.McpError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;

/** How messages are read and written, on both transports and under every revision. */
final class Wire {
    static final int MAX_REQUEST_BYTES = 4 << 20;

    /** Reads fractions as decimals, since a double would drop digits on the way to or from the toolbox. */
    static final McpJsonMapper JSON = new JacksonMcpJsonMapper(new ObjectMapper()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .registerModule(new SimpleModule().addSerializer(McpError.class, new ShortError())));

    static final TypeRef<Map<String, Object>> OBJECT = new TypeRef<>() {};

    /** The SDK's own cache would take two schemas with one hash code, or one {@code $id}, for the same. */
    static final JsonSchemaValidator VALIDATOR = new DefaultJsonSchemaValidator() {
        @Override
        protected String generateCacheKey(Map<String, Object> schema) {
            return write(schema);
        }
    };

    private Wire() {}

    static String write(Object value) {
        try {
            return JSON.writeValueAsString(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Empty if the text is no JSON object. */
    static Optional<Map<String, Object>> object(String text) {
        try {
            return Optional.ofNullable(JSON.readValue(text, OBJECT));
        } catch (IOException | NumberFormatException e) {
            return Optional.empty();
        }
    }

    /** The SDK refuses an HTTP request by writing its exception as a bean, with the stack trace. */
    private static final class ShortError extends JsonSerializer<McpError> {
        private static final int MAX_MESSAGE_LENGTH = 300;

        @Override
        public void serialize(McpError refusal, JsonGenerator out, SerializerProvider provider) throws IOException {
            var error = refusal.getJsonRpcError();
            String message =
                    error.message().substring(0, Math.min(error.message().length(), MAX_MESSAGE_LENGTH));
            provider.defaultSerializeValue(
                    JsonRpc.JSONRPCResponse.error(
                            null, new JsonRpc.JSONRPCResponse.JSONRPCError(error.code(), message)),
                    out);
        }
    }
}

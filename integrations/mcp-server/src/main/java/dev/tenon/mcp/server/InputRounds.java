package dev.tenon.mcp.server;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolException;
import dev.tenon.tool.ToolSpec;
import io.modelcontextprotocol.modern.McpException;
import io.modelcontextprotocol.modern.McpSchema.CallToolOutcome;
import io.modelcontextprotocol.modern.McpSchema.CallToolRequest;
import io.modelcontextprotocol.modern.McpSchema.ErrorCodes;
import io.modelcontextprotocol.modern.McpSchema.InputRequest;
import io.modelcontextprotocol.modern.McpSchema.InputRequiredResult;
import io.modelcontextprotocol.modern.server.HmacRequestStateCodec;
import io.modelcontextprotocol.modern.server.RequestStateCodec;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The questions of one call under revision 2026-07-28. A question with no answer ends the request in
 * {@code input_required}. The client sends the call again with the answer, and it runs from the start. All that must be
 * remembered travels in the state, which the SDK signs and binds to the tool, the caller and a time.
 */
final class InputRounds implements ServedTools.Steps {
    static final Duration TIME_TO_ANSWER = Duration.ofMinutes(10);

    private static final String INPUT = "question";

    /** Sorted, since the order of a map may differ between two instances. */
    private static final ObjectWriter CANONICAL =
            new ObjectMapper().writer(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS);

    /** The call and the questions are digests. */
    record State(String call, String callKey, Map<String, Object> answers, String asked) {}

    /** The state was signed for another call. */
    static final class Mismatch extends McpException {
        private static final long serialVersionUID = 1;

        Mismatch() {
            super(ErrorCodes.INVALID_PARAMS, "The requestState belongs to another call. Send this call without it.");
        }
    }

    private final String server;
    private final @Nullable State earlier;
    private final String callKey;
    private final Map<String, Object> answers = new HashMap<>();
    private @Nullable PreparedCall call;
    private @Nullable CallToolOutcome open;
    private boolean mayStartAgain = true;
    private int questions;

    InputRounds(String server, CallToolRequest request) {
        this.server = server;
        this.earlier = Optional.ofNullable(request.requestState())
                .flatMap(Wire::object)
                .map(state -> Wire.JSON.convertValue(state, State.class))
                .orElse(null);
        this.callKey = earlier != null ? earlier.callKey() : UUID.randomUUID().toString();
        if (earlier != null) {
            answers.putAll(earlier.answers());
            Object answer = request.inputResponses() == null
                    ? null
                    : request.inputResponses().get(INPUT);
            if (answer != null) {
                answers.put(earlier.asked(), answer);
            }
        }
    }

    /** With no key, only this server can read its states. */
    static RequestStateCodec codec(byte @Nullable [] key, Clock clock) {
        return HmacRequestStateCodec.builder()
                .key(key != null ? key : randomKey())
                .ttl(TIME_TO_ANSWER)
                .clock(clock)
                .principalExtractor(context -> Arrival.of(context).caller())
                .jsonMapper(Wire.JSON)
                .build();
    }

    private static byte[] randomKey() {
        byte[] key = new byte[32];
        new SecureRandom().nextBytes(key);
        return key;
    }

    /** Returns a key that is the same in every round, and in a replay of one. */
    String callKey() {
        return callKey;
    }

    @Override
    public synchronized void prepared(PreparedCall prepared, ToolContext.Builder context) {
        call = prepared;
        if (earlier != null && !earlier.call().equals(callDigest())) {
            throw new Mismatch();
        }
        context.callKey(callKey);
    }

    @Override
    public synchronized void starting(ToolSpec tool) {
        // An approver may have caught what its question threw.
        if (open != null) {
            throw waiting();
        }
        mayStartAgain = tool.readOnly() || tool.idempotent();
    }

    /** Returns the client's answer, or throws to end this round. */
    synchronized Object ask(String method, @Nullable Object params) {
        if (!mayStartAgain) {
            throw new ToolException(
                    "The tool cannot ask the client under MCP 2026-07-28, since it would have to run twice."
                            + " The server's owner can mark it idempotent, or build the server with sessionsOnly().");
        }
        Map<String, Object> fields = params == null ? Map.of() : Wire.JSON.convertValue(params, Wire.OBJECT);
        String question = digest(questions++, method, fields);
        Object answer = answers.get(question);
        if (answer != null) {
            return answer;
        }
        if (open == null) {
            InputRequest input = Wire.JSON.convertValue(Map.of("method", method, "params", fields), InputRequest.class);
            String state = Wire.write(new State(callDigest(), callKey, answers, question));
            open = new InputRequiredResult(Map.of(INPUT, input), state, "input_required", null);
        }
        throw waiting();
    }

    /** Returns what the client gets in place of the call's result, if a question has no answer yet. */
    synchronized Optional<CallToolOutcome> openQuestion() {
        return Optional.ofNullable(open);
    }

    private static ToolException waiting() {
        return new ToolException("The client has yet to answer. The call starts again when it has.");
    }

    private String callDigest() {
        return digest(server, requireNonNull(call).name(), call.arguments());
    }

    private static String digest(Object... parts) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(CANONICAL.writeValueAsBytes(parts)));
        } catch (IOException | NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}

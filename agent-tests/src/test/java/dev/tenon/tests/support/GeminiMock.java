package dev.tenon.tests.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenon.provider.Gemini;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Gemini 3's side of a server. It signs each reply, and refuses a signature that has changed or moved. */
public final class GeminiMock implements MockProvider {
    private static final String SKIP = base64("skip_thought_signature_validator");
    private static final String NAME = "[a-zA-Z_][\\w.:-]{0,127}";
    private static final Set<String> FIELDS = Set.of(
            "contents",
            "systemInstruction",
            "tools",
            "toolConfig",
            "generationConfig",
            "safetySettings",
            "cachedContent");

    @Override
    public ModelBuilder client(String serverUrl) {
        return Gemini.content("gemini-3-flash").baseUrl(serverUrl).apiKey("mock-gemini-key");
    }

    @Override
    public Optional<String> refusal(LoopbackServer.Received request) {
        List<String> problems = new ArrayList<>();
        JsonNode body = request.json();
        check(
                problems,
                request.path().matches("/v1beta/models/[^/?]+:(generateContent|streamGenerateContent\\?alt=sse)"),
                "no such path");
        check(problems, request.headers().containsKey("x-goog-api-key"), "no key");
        body.fieldNames().forEachRemaining(name -> check(problems, FIELDS.contains(name), "unknown field " + name));
        check(problems, body.at("/generationConfig/stopSequences").size() <= 5, "more than 5 stop sequences");
        JsonNode thinking = body.at("/generationConfig/thinkingConfig");
        check(problems, !thinking.has("thinkingLevel") || !thinking.has("thinkingBudget"), "both a level and a budget");
        checkTools(problems, body);
        boolean fromGemini3 = !request.path().contains("/gemini-2");
        MediaRules.gemini(body, fromGemini3).ifPresent(problems::add);
        if (body.path("generationConfig").has("responseJsonSchema")) {
            check(
                    problems,
                    body.at("/generationConfig/responseMimeType").asText().equals("application/json"),
                    "a schema needs JSON");
            boolean forced =
                    body.at("/toolConfig/functionCallingConfig/mode").asText().equals("ANY");
            check(
                    problems,
                    !body.has("tools") || (fromGemini3 && !forced),
                    "function calling with a response mime type is unsupported");
        }
        checkTurns(problems, body.path("contents"));
        return problems.stream().findFirst();
    }

    private static void check(List<String> problems, boolean holds, String otherwise) {
        if (!holds) {
            problems.add(otherwise);
        }
    }

    private static void checkTools(List<String> problems, JsonNode body) {
        Set<String> names = new HashSet<>();
        for (JsonNode tool : body.at("/tools/0/functionDeclarations")) {
            String name = tool.path("name").asText();
            check(problems, name.matches(NAME) && names.add(name), "an illegal or repeated tool name: " + name);
            problems.addAll(SchemaRules.problemsOf(tool.path("parametersJsonSchema")));
        }
        check(problems, !names.isEmpty() || !(body.has("tools") || body.has("toolConfig")), "no function declarations");
        String mode = body.at("/toolConfig/functionCallingConfig/mode").asText("AUTO");
        check(problems, mode.matches("AUTO|ANY|NONE|VALIDATED"), "unknown mode " + mode);
    }

    private static void checkTurns(List<String> problems, JsonNode turns) {
        List<String> open = List.of();
        String before = "model";
        for (JsonNode turn : turns) {
            String role = turn.path("role").asText();
            JsonNode parts = turn.path("parts");
            check(
                    problems,
                    role.equals("user") || (role.equals("model") && before.equals("user")),
                    "a turn out of place");
            check(problems, !parts.isEmpty(), "a turn with no parts");
            check(
                    problems,
                    labels(parts, "functionResponse").equals(open),
                    "the responses do not match the calls " + open);
            check(problems, open.isEmpty() || parts.size() == open.size(), "other parts among the responses");
            open = labels(parts, "functionCall");
            check(problems, open.isEmpty() || role.equals("model"), "a call from the user");
            checkParts(problems, parts);
            before = role;
        }
        check(problems, before.equals("user"), "the last turn is not the user's");
    }

    private static List<String> labels(JsonNode parts, String kind) {
        return each(parts, kind).stream()
                .map(one -> one.path("name").asText() + " " + one.path("id").asText())
                .toList();
    }

    private static List<JsonNode> each(JsonNode parts, String kind) {
        return parts.valueStream()
                .filter(part -> part.has(kind))
                .map(part -> part.get(kind))
                .toList();
    }

    private static void checkParts(List<String> problems, JsonNode parts) {
        boolean firstCall = true;
        for (JsonNode part : parts) {
            String signature = part.path("thoughtSignature").asText();
            check(
                    problems,
                    signature.isEmpty() || signature.equals(SKIP) || signature.equals(sign(part)),
                    "a corrupt signature");
            if (part.has("functionCall")) {
                check(problems, !firstCall || !signature.isEmpty(), "a call is missing its thought_signature");
                check(problems, part.at("/functionCall/name").asText().matches(NAME), "an illegal name in a call");
                check(problems, part.at("/functionCall/args").isObject(), "args is not an object");
                firstCall = false;
            } else if (part.has("functionResponse")) {
                check(problems, part.at("/functionResponse/response").isObject(), "response is not an object");
            } else if (!part.has("inlineData")) {
                check(problems, !part.path("text").asText().isEmpty() || !signature.isEmpty(), "an empty text");
            }
        }
    }

    private static String sign(JsonNode part) {
        return base64("signed " + (part.path("text").asText() + part.at("/functionCall/args")).hashCode());
    }

    private static String base64(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    }

    @Override
    public List<String> results(LoopbackServer.Received request) {
        return request.json()
                .path("contents")
                .valueStream()
                .flatMap(turn -> each(turn.path("parts"), "functionResponse").stream())
                .map(result -> result.at("/response/output")
                        .asText(result.at("/response/error").asText()))
                .toList();
    }

    @Override
    public Body reply(LoopbackServer.Received request, String text, List<ToolCall> calls) {
        ArrayNode parts = JsonNodeFactory.instance.arrayNode();
        parts.addObject().put("text", "Let me think.").put("thought", true);
        parts.addObject().put("text", text);
        for (ToolCall call : calls) {
            parts.addObject()
                    .putObject("functionCall")
                    .put("id", call.id())
                    .put("name", call.name())
                    .set("args", HttpReply.parse(call.arguments()));
        }
        ObjectNode signed = calls.isEmpty() ? parts.addObject().put("text", "") : (ObjectNode) parts.get(2);
        signed.put("thoughtSignature", sign(signed));
        if (!request.path().contains(":streamGenerateContent")) {
            return new Body("application/json", chunk(parts, true));
        }
        StringBuilder events = new StringBuilder();
        for (int i = 0; i < parts.size(); i++) {
            events.append("data: ")
                    .append(chunk(parts.arrayNode().add(parts.get(i)), i == parts.size() - 1))
                    .append("\r\n\r\n");
        }
        return new Body("text/event-stream", events.toString());
    }

    private static String chunk(ArrayNode parts, boolean last) {
        ObjectNode chunk = parts.objectNode();
        ObjectNode candidate = chunk.putArray("candidates").addObject();
        candidate.putObject("content").put("role", "model").set("parts", parts);
        if (last) {
            candidate.put("finishReason", "STOP");
            chunk.putObject("usageMetadata")
                    .put("promptTokenCount", 10)
                    .put("candidatesTokenCount", 3)
                    .put("thoughtsTokenCount", 2);
        }
        return chunk.toString();
    }

    @Override
    public String error(int status, String message) {
        ObjectNode body = JsonNodeFactory.instance.objectNode();
        String name = status == 429 ? "RESOURCE_EXHAUSTED" : status >= 500 ? "UNAVAILABLE" : "INVALID_ARGUMENT";
        body.putObject("error").put("code", status).put("message", message).put("status", name);
        return body.toString();
    }
}

package dev.tenon.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.internal.Texts;
import dev.tenon.internal.json.Json;
import dev.tenon.model.Message;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.internal.Stored;
import java.io.IOException;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.stream.Stream;

/** Digests of a request's three parts, so that a recording stays small and can still say which part changed. */
record Fingerprint(String instructions, String tools, String messages) {
    static Fingerprint of(ModelRequest request) {
        return new Fingerprint(
                digest(Stream.of(request.instructions())),
                digest(request.tools().stream()
                        .flatMap(tool -> Stream.of(tool.name(), tool.description(), tool.schema()))),
                digest(request.messages().stream().flatMap(Fingerprint::textsOf)));
    }

    private static Stream<String> textsOf(Message message) {
        return Stream.of(
                        Stream.of(message.role().name(), message.text()),
                        message.calls().stream().flatMap(call -> Stream.of(call.name(), call.arguments())),
                        message.media().stream()
                                .map(medium ->
                                        UUID.nameUUIDFromBytes(medium.bytes()).toString()))
                .flatMap(texts -> texts);
    }

    static String digest(Stream<String> texts) {
        return UUID.nameUUIDFromBytes(texts.map(text -> text.length() + ":" + text)
                        .collect(joining())
                        .getBytes(UTF_8))
                .toString();
    }

    static String lastMessage(ModelRequest request) {
        return request.messages().isEmpty()
                ? ""
                : Texts.oneLine(
                        request.messages().get(request.messages().size() - 1).text(), 200);
    }

    static Fingerprint read(Json json) {
        return new Fingerprint(
                Stored.text(json, "instructions"), Stored.text(json, "tools"), Stored.text(json, "messages"));
    }

    void write(JsonGenerator out) throws IOException {
        out.writeStringField("instructions", instructions);
        out.writeStringField("tools", tools);
        out.writeStringField("messages", messages);
    }

    /** Names each part that differs. */
    String differenceFrom(Fingerprint other) {
        StringJoiner parts = new StringJoiner(" and ");
        if (!instructions.equals(other.instructions)) {
            parts.add("instructions");
        }
        if (!tools.equals(other.tools)) {
            parts.add("tools");
        }
        if (!messages.equals(other.messages)) {
            parts.add("messages");
        }
        return parts.toString();
    }
}

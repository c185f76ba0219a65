package dev.tenon.provider.internal.anthropic;

import dev.tenon.internal.json.Json;
import dev.tenon.model.Delta;
import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import dev.tenon.model.Usage;
import dev.tenon.provider.internal.Ending;
import dev.tenon.provider.internal.Fault;
import dev.tenon.provider.internal.Format;
import dev.tenon.provider.internal.RepeatedCalls;
import dev.tenon.provider.internal.ServerError;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Reads one reply. A stream begins with a message that has the shape of a whole one, and then adds to it. */
final class AnthropicDecoder implements Format.Decoder {
    private final String source;
    private final Consumer<Delta> deltas;
    private final List<DraftBlock> blocks = new ArrayList<>();
    private final Map<Long, DraftBlock> byIndex = new HashMap<>();
    private final Map<String, Json> usage = new HashMap<>();
    private final Set<DraftBlock> openCalls = new HashSet<>();
    private Ending ending = Ending.ABSENT;

    AnthropicDecoder(String source, Consumer<Delta> deltas) {
        this.source = source;
        this.deltas = deltas;
    }

    @Override
    public void body(Json body) throws Fault {
        failOnError(body);
        if (!body.get("content").isArray()) {
            throw Fault.notAReply(body.toString());
        }
        readMessage(body);
    }

    @Override
    public boolean event(String data) throws Fault {
        Json event = Json.parse(data);
        if (!event.exists()) {
            throw Fault.notAReply(data);
        }
        failOnError(event);
        String type = event.get("type").text();
        long index = event.get("index").count();
        switch (type) {
            case "message_start" -> readMessage(event.get("message"));
            case "content_block_start" -> {
                DraftBlock block = start(index, event.get("content_block"));
                if (block.get("type").equals("tool_use")) {
                    openCalls.add(block);
                }
            }
            case "content_block_stop" -> openCalls.remove(byIndex.get(index));
            case "content_block_delta" -> {
                DraftBlock block = byIndex.get(index);
                if (block == null) {
                    throw Fault.notAReply(data);
                }
                block.add(event.get("delta"));
                tell(block, event.get("delta"));
            }
            case "message_delta" -> readEnd(event.get("delta"), event.get("usage"));
            default -> {}
        }
        return type.equals("message_stop");
    }

    @Override
    public boolean isWhole() {
        return ending.isGiven();
    }

    private static void failOnError(Json json) throws Fault {
        // llama.cpp's error event is the bare error, with its status as the code.
        if (json.get("error").hasValue() || json.get("type").text().endsWith("error")) {
            throw Fault.reported(ServerError.of(0, json));
        }
    }

    private void readMessage(Json message) {
        for (Json block : message.get("content").values()) {
            start(blocks.size(), block);
        }
        readEnd(message, message.get("usage"));
    }

    private DraftBlock start(long index, Json content) {
        DraftBlock block = new DraftBlock(index, content);
        blocks.add(block);
        byIndex.put(index, block);
        tell(block, content);
        return block;
    }

    private void tell(DraftBlock block, Json piece) {
        String type = block.get("type");
        String text = piece.get(type).text();
        if (!text.isEmpty() && (type.equals("text") || type.equals("thinking"))) {
            deltas.accept(Delta.of(type.equals("text") ? Delta.Kind.ANSWER : Delta.Kind.THOUGHT, text));
        }
    }

    // Counts are cumulative, so a later one replaces an earlier one.
    private void readEnd(Json message, Json counts) {
        ending = ending.then(Ending.of(message.get("stop_reason").text()));
        for (String name : counts.names()) {
            usage.merge(name, counts.get(name), (earlier, later) -> later.or(earlier));
        }
    }

    @Override
    public ModelReply reply() throws Fault {
        if (!ending.isGiven() && !openCalls.isEmpty()) {
            throw Fault.cutOff(); // A gateway may add the terminator to a stream that broke behind it.
        }
        List<DraftBlock> distinct = RepeatedCalls.dropFrom(blocks, DraftBlock::asCall);
        List<Part> parts = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (DraftBlock block : distinct) {
            String type = block.get("type");
            if (type.equals("tool_use")) {
                parts.add(Part.call(ToolCall.of(unique(block.get("id"), ids), block.get("name"), block.arguments())));
            } else if (type.equals("text") && !block.get(type).isEmpty()) {
                parts.add(Part.text(block.get(type)));
            } else if (type.equals("thinking") && !block.get(type).isEmpty()) {
                parts.add(Part.thought(block.get(type)));
            }
        }
        boolean paused = ending.word().equals("pause_turn");
        Message message =
                paused || parts.size() < distinct.size() || parts.stream().anyMatch(Part.Thought.class::isInstance)
                        ? new Kept(distinct.stream().map(DraftBlock::toKeep).toList(), "", paused).on(parts, source)
                        : Message.of(Message.Role.ASSISTANT, parts);
        return ending.judge(ModelReply.of(message).withUsage(usage()));
    }

    private static String unique(String given, Set<String> taken) {
        String id = given;
        for (int next = taken.size() + 1; id.isBlank() || !taken.add(id); next++) {
            id = "call_" + next;
        }
        return id;
    }

    private Usage usage() {
        long read = used("cache_read_input_tokens").count();
        long written = used("cache_creation_input_tokens").count();
        return Usage.of(
                        used("input_tokens").count() + read + written,
                        used("output_tokens").count())
                .withCache(read, written)
                .withReasoning(
                        used("output_tokens_details").get("thinking_tokens").count());
    }

    private Json used(String name) {
        return usage.getOrDefault(name, Json.ABSENT);
    }
}

package dev.tenon.provider.internal.anthropic;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.internal.json.Json;
import dev.tenon.model.Message;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Part;
import dev.tenon.provider.internal.MovedMedia;
import dev.tenon.provider.internal.PastCalls;
import dev.tenon.provider.internal.Piece;
import dev.tenon.provider.internal.RequestMedia;
import dev.tenon.tool.Media;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One request's messages, as turns that alternate and that begin and end with the user's. */
final class Conversation {
    private record Turn(String role, List<String> blocks) {}

    private static final String USER = "user";
    private static final String ASSISTANT = "assistant";

    private final String source;
    private final OfferedTools tools;
    private final RequestMedia media;
    // Calls and results are refused where no tools are defined, so there they are told as text.
    private final boolean hasTools;
    private final List<Turn> turns = new ArrayList<>();
    private final Prefix prefix = new Prefix();
    private final Set<String> takenIds = new HashSet<>();
    private final Map<String, Deque<String>> openIds = new HashMap<>();
    private final List<String> results = new ArrayList<>();
    private final MovedMedia moved = new MovedMedia();
    private final List<Piece> userPieces = new ArrayList<>();
    private boolean continuesWork;
    private boolean workBeganWithThinking;
    private boolean paused;

    Conversation(ModelRequest request, OfferedTools tools, String source, RequestMedia media) {
        this.media = media;
        this.tools = tools;
        this.source = source;
        this.hasTools = !request.tools().isEmpty();
        prefix.add(request.instructions());
        prefix.add(tools.json());
        for (Message message : request.messages()) {
            if (message.role() == Message.Role.ASSISTANT) {
                addAssistant(message);
            } else {
                addInput(message);
            }
        }
        flushUser();
        if (turns.isEmpty() || (!endsWith(USER) && !paused)) {
            add(USER, Blocks.text("Continue."));
            continuesWork = false;
        }
    }

    /** Returns the digest of the instructions, the tools and all messages. */
    String digest() {
        return prefix.digest();
    }

    /** Returns false in the middle of a run of calls whose first thinking is gone, or never was. */
    boolean allowsThinkingBudget() {
        return !continuesWork || workBeganWithThinking;
    }

    private void addInput(Message message) {
        // A block has only a slot for its medium, so the content must be told to the digest.
        for (Media medium : message.media()) {
            prefix.add(medium.size() + " " + medium.hashCode());
        }
        for (Part part : message.parts()) {
            if (part instanceof Part.Text text && !text.text().isBlank()) {
                userPieces.add(Piece.of(text.text()));
            } else if (part instanceof Part.Attachment attachment) {
                userPieces.add(media.piece(attachment.media()));
            } else if (part instanceof Part.Result result) {
                addResult(result);
            }
        }
    }

    private void addResult(Part.Result result) {
        List<Piece> pieces = media.pieces(result);
        Deque<String> ids = openIds.get(result.callId());
        if (ids == null || ids.isEmpty()) {
            String verb = result.isError() ? " failed: " : " returned: ";
            String text = Piece.joined(
                    pieces.stream().filter(piece -> piece.media() == null).toList());
            userPieces.add(Piece.of("The tool " + result.toolName() + verb + text));
            pieces.stream().filter(piece -> piece.media() != null).forEach(userPieces::add);
            return;
        }
        String id = ids.remove();
        // An error may hold only text. Once its media follow the results, so do all later ones, which keeps their
        // order.
        if (Piece.anyMedia(pieces) && !result.isError() && moved.isEmpty()) {
            results.add(Blocks.result(id, pieces, media));
        } else {
            results.add(Blocks.result(id, moved.take(result.toolName(), id, pieces), result.isError()));
        }
    }

    // Results must come before any text.
    private void flushUser() {
        moved.moveBefore(userPieces);
        if (!results.isEmpty() || !userPieces.isEmpty()) {
            continuesWork = !results.isEmpty();
            results.forEach(block -> add(USER, block));
            userPieces.forEach(piece -> add(USER, Blocks.piece(piece, media)));
            results.clear();
            userPieces.clear();
        }
    }

    private void addAssistant(Message message) {
        Kept kept = Kept.in(message, source);
        if (message.text().isBlank() && message.calls().isEmpty() && !kept.paused()) {
            return; // An empty turn is refused.
        }
        flushUser();
        if (turns.isEmpty()) {
            add(USER, Blocks.text("Continue."));
        }
        if (!continuesWork) {
            workBeganWithThinking = false;
        }
        paused = kept.paused();
        if (kept.describes(message)) {
            replay(kept, message.calls().iterator());
            return;
        }
        for (Part part : message.parts()) {
            if (part instanceof Part.Text text && !text.text().isBlank()) {
                add(ASSISTANT, Blocks.text(text.text()));
            } else if (part instanceof Part.Call call) {
                addCall(call.call());
            }
        }
    }

    private void replay(Kept kept, Iterator<ToolCall> calls) {
        boolean unchanged = kept.prefix().equals(prefix.digest());
        // Thinking waits for the block that it led to: a turn may not end with it.
        List<String> thinking = new ArrayList<>();
        for (Json block : kept.blocks()) {
            String type = block.get("type").text();
            if (Blocks.isThinking(block)) {
                if (unchanged) {
                    thinking.add(block.toString());
                }
            } else if (!type.equals("text") || !block.get("text").text().isBlank()) {
                workBeganWithThinking |= !continuesWork && !thinking.isEmpty();
                thinking.forEach(thought -> add(ASSISTANT, thought));
                thinking.clear();
                if (type.equals("tool_use")) {
                    addCall(calls.next());
                } else {
                    add(ASSISTANT, block.toString());
                }
            }
        }
    }

    private void addCall(ToolCall call) {
        if (!hasTools) {
            add(ASSISTANT, Blocks.text("I called the tool " + call.name() + " with " + call.arguments()));
            return;
        }
        // Ids are held to the same characters as names, and may not come twice in a request.
        String id = PastCalls.name(call.id());
        while (!takenIds.add(id)) {
            id += "_" + takenIds.size();
        }
        openIds.computeIfAbsent(call.id(), unused -> new ArrayDeque<>()).add(id);
        add(ASSISTANT, Blocks.call(id, tools.toWire(call)));
    }

    private void add(String role, String block) {
        if (!endsWith(role)) {
            turns.add(new Turn(role, new ArrayList<>()));
            prefix.add(role);
        }
        turns.get(turns.size() - 1).blocks().add(block);
        prefix.add(block);
    }

    private boolean endsWith(String role) {
        return !turns.isEmpty() && turns.get(turns.size() - 1).role().equals(role);
    }

    void write(JsonGenerator out, boolean caching) throws IOException {
        out.writeStartArray();
        for (int i = 0; i < turns.size(); i++) {
            Turn turn = turns.get(i);
            // The server looks back only 20 blocks for a cached prefix, so the last request's end is marked again.
            boolean marked = caching && turn.role().equals(USER) && i >= turns.size() - 3;
            out.writeStartObject();
            out.writeStringField("role", turn.role());
            out.writeArrayFieldStart("content");
            int left = turn.blocks().size();
            for (String block : turn.blocks()) {
                left--;
                out.writeRawValue(marked && left == 0 ? Blocks.cached(block) : block);
            }
            out.writeEndArray();
            out.writeEndObject();
        }
        out.writeEndArray();
    }
}

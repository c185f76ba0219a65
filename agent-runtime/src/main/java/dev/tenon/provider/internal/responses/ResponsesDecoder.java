package dev.tenon.provider.internal.responses;

import dev.tenon.internal.json.Json;
import dev.tenon.model.Delta;
import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Usage;
import dev.tenon.provider.internal.Ending;
import dev.tenon.provider.internal.Fault;
import dev.tenon.provider.internal.Format;
import dev.tenon.provider.internal.RepeatedCalls;
import dev.tenon.provider.internal.Replies;
import dev.tenon.provider.internal.ServerError;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Reads one reply. A stream's deltas are only for the listener: the reply is made of its finished items. */
final class ResponsesDecoder implements Format.Decoder {
    private final String source;
    private final Consumer<Delta> deltas;
    private final List<Json> doneEvents = new ArrayList<>();
    private final Map<Delta.Kind, StringBuilder> heard = new EnumMap<>(Delta.Kind.class);
    private final Set<Long> commentaryIndexes = new HashSet<>();
    private final Set<String> begunCalls = new HashSet<>();
    private boolean streamed;
    private String summaryPart = "";
    private List<Json> items = List.of();
    private Json response = Json.ABSENT;
    private boolean incomplete;

    ResponsesDecoder(String source, Consumer<Delta> deltas) {
        this.source = source;
        this.deltas = deltas;
    }

    @Override
    public void body(Json body) throws Fault {
        finish(body);
        if (!body.get("output").isArray()) {
            throw Fault.notAReply(body.toString());
        }
    }

    @Override
    public boolean event(String data) throws Fault {
        streamed = true;
        Json event = Json.parse(data);
        if (!event.exists() && !data.equals("[DONE]")) {
            throw Fault.notAReply(data);
        }
        if (Items.is(event, "error") || event.get("error").hasValue()) {
            throw failure(event);
        }
        String delta = event.get("delta").text();
        switch (event.get("type").text()) {
            case "response.output_text.delta", "response.refusal.delta" -> tellText(event, delta);
            case "response.output_item.added" -> noteStart(event);
            case "response.reasoning_text.delta" -> tell(Delta.Kind.THOUGHT, delta);
            case "response.reasoning_summary_text.delta" -> tell(Delta.Kind.THOUGHT, paragraphBreak(event) + delta);
            case "response.output_item.done" -> doneEvents.add(event);
            case "response.failed" -> throw failure(event.get("response"));
            case "response.completed", "response.incomplete" -> {
                incomplete = Items.is(event, "response.incomplete");
                finish(event.get("response"));
                return true;
            }
            default -> {}
        }
        return false;
    }

    private void noteStart(Json event) {
        Json item = event.get("item");
        if (Items.isCommentary(item)) {
            commentaryIndexes.add(event.get("output_index").count());
        } else if (Items.is(item, "function_call")) {
            begunCalls.add(item.get("call_id").text());
        }
    }

    // Commentary is held back until what follows it shows whether it is a thought.
    private void tellText(Json event, String delta) {
        if (commentaryIndexes.contains(event.get("output_index").count())) {
            return;
        }
        if (!commentaryIndexes.isEmpty() && heard(Delta.Kind.ANSWER).isEmpty()) {
            tellRest(Delta.Kind.THOUGHT, thought(doneItems(), true));
        }
        tell(Delta.Kind.ANSWER, delta);
    }

    // Items may finish out of order.
    private List<Json> doneItems() {
        return doneEvents.stream()
                .sorted(Comparator.comparingLong(
                        event -> event.get("output_index").count()))
                .map(event -> event.get("item"))
                .toList();
    }

    private String paragraphBreak(Json event) {
        String previous = summaryPart;
        summaryPart = event.get("output_index").count() + "/"
                + event.get("summary_index").count();
        return previous.isEmpty() || previous.equals(summaryPart) ? "" : "\n\n";
    }

    private static Fault failure(Json holder) {
        ServerError error = ServerError.of(0, holder);
        // After HTTP 200 only a code, such as invalid_prompt, says that the request is at fault.
        boolean invalid = error.status() == 0 && error.codes().contains(" invalid_");
        return Fault.reported(invalid ? new ServerError(400, error.message(), error.codes(), error.param()) : error);
    }

    private void finish(Json whole) throws Fault {
        String status = whole.get("status").text();
        if (whole.get("error").hasValue() || status.equals("failed")) {
            throw failure(whole);
        }
        if (Set.of("queued", "in_progress", "cancelled").contains(status)) {
            throw Fault.notAReply("a response whose status is " + status);
        }
        response = whole;
        incomplete |= status.equals("incomplete");
        // The last event may repeat all the items, or none.
        List<Json> output = whole.get("output").values();
        if (streamed) {
            output = RepeatedCalls.dropFrom(output, Items::asCall);
        }
        List<Json> done = RepeatedCalls.dropFrom(doneItems(), Items::asCall);
        items = output.size() > done.size() ? output : done;
        tellRest(Delta.Kind.THOUGHT, thought(items, !commentaryIsText()));
        tellRest(Delta.Kind.ANSWER, text());
    }

    private StringBuilder heard(Delta.Kind kind) {
        return heard.computeIfAbsent(kind, unused -> new StringBuilder());
    }

    private void tell(Delta.Kind kind, String piece) {
        if (!piece.isEmpty()) {
            heard(kind).append(piece);
            deltas.accept(Delta.of(kind, piece));
        }
    }

    private void tellRest(Delta.Kind kind, String whole) {
        if (whole.startsWith(heard(kind).toString())) {
            tell(kind, whole.substring(heard(kind).length()));
        }
    }

    // What leads up to calls is the reply's text in every format, and cannot be taken for an answer.
    private boolean commentaryIsText() {
        return Items.answer(items).isEmpty() && items.stream().anyMatch(item -> Items.is(item, "function_call"));
    }

    private String text() {
        if (Items.allText(items).isEmpty()) {
            return heard(Delta.Kind.ANSWER).toString();
        }
        return commentaryIsText() ? Items.allText(items) : Items.answer(items);
    }

    private static String thought(List<Json> items, boolean withCommentary) {
        List<String> thoughts = new ArrayList<>();
        for (Json item : items) {
            if (Items.is(item, "reasoning")) {
                thoughts.add(Items.thought(item));
            } else if (withCommentary && Items.isCommentary(item)) {
                thoughts.add(Items.text(item));
            }
        }
        thoughts.removeIf(String::isEmpty);
        return String.join("\n\n", thoughts);
    }

    @Override
    public ModelReply reply() throws Fault {
        List<ToolCall> calls = new ArrayList<>();
        for (Json item : items) {
            if (Items.is(item, "function_call")) {
                calls.add(ToolCall.of(
                        item.get("call_id").text(),
                        item.get("name").text(),
                        item.get("arguments").text()));
            }
        }
        Message message = Replies.message(thought(items, !commentaryIsText()), text(), Replies.completed(calls));
        String original = items.stream().map(Json::toString).collect(Collectors.joining(",", "[", "]"));
        Ending ending = ending();
        if (ending.kind() == Ending.Kind.WHOLE && calls.size() < begunCalls.size()) {
            throw Fault.cutOff();
        }
        return ending.judge(
                ModelReply.of(message.withOriginal(source, original)).withUsage(usage()));
    }

    private Ending ending() {
        String reason = response.get("incomplete_details").get("reason").text();
        if (reason.equals("content_filter") || items.stream().anyMatch(Items::refuses)) {
            return Ending.REFUSED;
        }
        if (incomplete || !reason.isEmpty() || items.stream().anyMatch(Items::isCut)) {
            return Ending.TRUNCATED;
        }
        return Ending.of(response.get("status").text());
    }

    private Usage usage() {
        Json usage = response.get("usage");
        Json cache = usage.get("input_tokens_details");
        return Usage.of(
                        usage.get("input_tokens").count(),
                        usage.get("output_tokens").count())
                .withCache(
                        cache.get("cached_tokens").count(),
                        cache.get("cache_write_tokens").count())
                .withReasoning(usage.get("output_tokens_details")
                        .get("reasoning_tokens")
                        .count());
    }
}

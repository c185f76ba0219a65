package dev.tenon.provider.internal.responses;

import dev.tenon.internal.json.Json;
import dev.tenon.model.Delta;
import dev.tenon.model.FinishReason;
import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Usage;
import dev.tenon.provider.internal.Fault;
import dev.tenon.provider.internal.Format;
import dev.tenon.provider.internal.Replies;
import dev.tenon.provider.internal.ServerError;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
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
        Json event = Json.parse(data);
        if (!event.exists() && !data.equals("[DONE]")) {
            throw Fault.notAReply(data);
        }
        if (Items.is(event, "error") || event.get("error").hasValue()) {
            throw failure(event);
        }
        String delta = event.get("delta").text();
        switch (event.get("type").text()) {
            case "response.output_text.delta", "response.refusal.delta" -> tell(Delta.Kind.ANSWER, delta);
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
        // Items may finish out of order, and the last event may repeat them all, or none.
        doneEvents.sort(
                Comparator.comparingLong(event -> event.get("output_index").count()));
        List<Json> output = whole.get("output").values();
        items = output.size() > doneEvents.size()
                ? output
                : doneEvents.stream().map(event -> event.get("item")).toList();
        tellRest(Delta.Kind.THOUGHT, thought());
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

    private String text() {
        String text = items.stream().map(Items::text).collect(Collectors.joining());
        return text.isEmpty() ? heard(Delta.Kind.ANSWER).toString() : text;
    }

    private String thought() {
        return items.stream()
                .filter(item -> Items.is(item, "reasoning"))
                .map(Items::thought)
                .filter(thought -> !thought.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }

    @Override
    public ModelReply reply() {
        List<ToolCall> calls = new ArrayList<>();
        for (Json item : items) {
            if (Items.is(item, "function_call")) {
                calls.add(ToolCall.of(
                        item.get("call_id").text(),
                        item.get("name").text(),
                        item.get("arguments").text()));
            }
        }
        Message message = Replies.message(thought(), text(), Replies.completed(calls));
        String original = items.stream().map(Json::toString).collect(Collectors.joining(",", "[", "]"));
        return ModelReply.of(message.withOriginal(source, original))
                .withFinishReason(finishReason())
                .withUsage(usage());
    }

    private FinishReason finishReason() {
        if (response.get("incomplete_details").get("reason").text().equals("content_filter")
                || items.stream().anyMatch(Items::refuses)) {
            return FinishReason.REFUSED;
        }
        boolean cut = incomplete
                || items.stream()
                        .anyMatch(item -> Items.is(item, "function_call")
                                && item.get("status").text().equals("incomplete"));
        return cut ? FinishReason.TRUNCATED : FinishReason.COMPLETE;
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

package dev.tenon.agent.internal.stored;

import static dev.tenon.model.internal.Stored.constant;
import static dev.tenon.model.internal.Stored.flag;
import static dev.tenon.model.internal.Stored.list;
import static dev.tenon.model.internal.Stored.number;
import static dev.tenon.model.internal.Stored.text;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.LoggedPlan;
import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.Observations;
import dev.tenon.agent.internal.log.OpenCall;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.internal.Texts;
import dev.tenon.internal.Trust;
import dev.tenon.internal.json.Json;
import dev.tenon.model.Message;
import dev.tenon.model.internal.StoredMedia;
import dev.tenon.model.internal.StoredMessages;
import dev.tenon.model.internal.StoredReplies;
import dev.tenon.run.Outcome;
import dev.tenon.run.Plan;
import dev.tenon.run.Purpose;
import dev.tenon.store.RunStoreException;
import dev.tenon.tool.ToolCall;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Folds stored entries back into a run. */
public final class EntryReader {
    private EntryReader() {}

    public static RunState read(String runId, List<String> entries) {
        RunState run = new RunState(runId);
        for (int i = 0; i < entries.size(); i++) {
            Json json = Json.parse(entries.get(i));
            long format = json.get("v").count();
            if (format > EntryFormats.NEWEST) {
                throw new RunStoreException(
                        RunStoreException.Kind.NEWER_FORMAT,
                        runId,
                        "entry " + i + " has format " + format + ", and this one reads " + EntryFormats.NEWEST,
                        null);
            }
            try {
                if (format < 1) {
                    throw new IllegalArgumentException("it has no version");
                }
                run = run.after(nested(
                        json,
                        json.get("in").exists() ? list(json, "in") : List.of(),
                        run,
                        new StoredMedia(run.family().media())));
            } catch (IllegalArgumentException | DateTimeException | IndexOutOfBoundsException e) {
                throw new RunStoreException(
                        RunStoreException.Kind.DAMAGED, runId, "entry " + i + ": " + e.getMessage(), e);
            }
        }
        return run;
    }

    /** The {@link RunState#identity()} of the run that starts with this entry. */
    public static String identity(String firstEntry) {
        return Json.parse(firstEntry).get("nonce").text();
    }

    /** Whether a run that ends with this entry may be paused. */
    public static boolean mayLeavePaused(String lastEntry) {
        // No other entry can have any of these words in bare quotes, unless as a whole value, which costs only a read.
        return lastEntry.contains("\"paused\"")
                || lastEntry.contains("\"decided\"")
                || lastEntry.contains("\"supplied\"");
    }

    private static Entry nested(Json json, List<Json> path, RunState before, StoredMedia media) {
        if (path.isEmpty()) {
            return entry(json, before, media);
        }
        String callId = path.get(0).text();
        OpenCall call = before.open().find(callId);
        if (call == null || (call.child() == null && path.size() > 1)) {
            throw new IllegalArgumentException(
                    "it is in the call " + Texts.quote(callId) + ", which has no such child");
        }
        return new Entry.InChild(callId, nested(json, path.subList(1, path.size()), before.childOf(call), media));
    }

    private static Entry entry(Json json, RunState before, StoredMedia media) {
        String kind = text(json, "kind");
        return switch (kind) {
            case "asked" ->
                new Entry.Asked(
                        text(json, "text"),
                        contextKeys(json),
                        text(json, "nonce"),
                        earlier(json, media),
                        media.read(json),
                        flag(json, "untrusted"));
            case "resumed" -> new Entry.Resumed(flag(json, "freshBudget"), contextKeys(json));
            case "replied" -> replied(json, before);
            case "noted" -> new Entry.Noted(constant(json, "topic", Entry.Topic.values()), text(json, "text"));
            case "planned" -> new Entry.Planned(json.get("tasks").exists() ? plan(json) : null);
            case "tainted" -> new Entry.Tainted(text(json, "source"));
            case "found" ->
                new Entry.Found(list(json, "tools").stream().map(Json::text).toList());
            case "overflowed" -> new Entry.Overflowed();
            case "compacted" ->
                new Entry.Compacted((int) number(json, "keepFrom"), text(json, "recap"), text(json, "note"));
            case "held" ->
                new Entry.Held(
                        text(json, "call"), resolved(json), json.get("reason").text(), optional(json, "callKey"));
            case "decided" ->
                new Entry.Decided(
                        ToolCall.of(text(json, "call"), text(json, "tool"), text(json, "arguments")),
                        flag(json, "approved"),
                        text(json, "by"),
                        text(json, "reason"),
                        Instant.parse(text(json, "at")),
                        optional(json, "edited"));
            case "started" ->
                new Entry.Started(
                        text(json, "call"),
                        resolved(json),
                        flag(json, "readOnly"),
                        number(json, "cost"),
                        optional(json, "callKey"),
                        json.get("trust").exists() ? constant(json, "trust", Trust.values()) : Trust.UNSTATED);
            case "deferred" ->
                new Entry.Deferred(
                        text(json, "call"),
                        text(json, "text"),
                        text(json, "callKey"),
                        number(json, "charged"),
                        number(json, "millis"));
            case "supplied" ->
                new Entry.Supplied(
                        text(json, "call"),
                        Observations.of(text(json, "case"), text(json, "text"), media.read(json)),
                        flag(json, "declined"));
            case "delivered" -> new Entry.Delivered(text(json, "call"), text(json, "text"), media.read(json));
            case "lightened" -> new Entry.Lightened((int) number(json, "keepFrom"), text(json, "note"));
            case "observed" -> observed(json, media);
            case "ended" -> new Entry.Ended(outcome(json, before), number(json, "millis"));
            default -> throw unknown("kind", kind);
        };
    }

    private static @Nullable String optional(Json json, String key) {
        return json.get(key).exists() ? text(json, key) : null;
    }

    private static List<Message> earlier(Json json, StoredMedia media) {
        if (!json.get("earlier").exists()) {
            return List.of();
        }
        return list(json, "earlier").stream()
                .map(message -> StoredMessages.read(constant(message, "role", Message.Role.values()), message, media))
                .toList();
    }

    private static Entry replied(Json json, RunState before) {
        Purpose purpose = constant(json, "purpose", Purpose.values());
        return new Entry.Replied(
                purpose,
                StoredReplies.reply(json),
                new Meaning(constant(json, "means", Meaning.Kind.values()), text(json, "text"), text(json, "thought")),
                json.get("model").text(),
                json.get("request").exists() ? KeptRequests.read(json.get("request"), purpose, before) : null,
                number(json, "millis"));
    }

    private static List<String> contextKeys(Json json) {
        return list(json, "contextKeys").stream().map(Json::text).toList();
    }

    private static Entry.Resolved resolved(Json json) {
        return new Entry.Resolved(text(json, "tool"), text(json, "arguments"));
    }

    private static LoggedPlan plan(Json json) {
        return new LoggedPlan(
                list(json, "tasks").stream()
                        .map(task -> new LoggedPlan.Item(
                                text(task, "task"),
                                text(task, "tool").isEmpty() ? null : text(task, "tool"),
                                constant(task, "status", Plan.Status.values())))
                        .toList(),
                (int) number(json, "revisions"));
    }

    private static Entry observed(Json json, StoredMedia media) {
        String text = text(json, "text");
        return new Entry.Observed(
                text(json, "call"),
                Observations.of(text(json, "case"), text, media.read(json)),
                json.get("preface").text(),
                json.get("shown").exists() ? text(json, "shown") : text,
                json.get("tool").exists() ? resolved(json) : null,
                constant(json, "effect", Entry.Effect.values()),
                flag(json, "declined"),
                flag(json, "untrusted"),
                optional(json, "trustedPart"),
                number(json, "charged"),
                number(json, "millis"));
    }

    private static Outcome outcome(Json json, RunState before) {
        String name = text(json, "outcome");
        return switch (name) {
            case "answered" -> new Outcome.Answered(text(json, "answer"));
            case "stopped" -> new Outcome.Stopped(constant(json, "reason", Outcome.Stopped.Reason.values()));
            case "paused" -> new Outcome.Paused(before.undecided());
            case "failed" ->
                new Outcome.Failed(
                        StoredReplies.isFailure(json)
                                ? StoredReplies.failure(json)
                                : new IllegalStateException("The run was ended by a " + text(json, "exception")
                                        + ", whose message is not stored."));
            default -> throw unknown("outcome", name);
        };
    }

    private static IllegalArgumentException unknown(String key, String value) {
        return new IllegalArgumentException("its " + key + " is the unknown " + Texts.quote(value));
    }
}

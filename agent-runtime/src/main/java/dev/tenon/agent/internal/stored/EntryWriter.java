package dev.tenon.agent.internal.stored;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.LoggedPlan;
import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.Observations;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.internal.Trust;
import dev.tenon.model.Message;
import dev.tenon.model.ModelException;
import dev.tenon.model.internal.Stored;
import dev.tenon.model.internal.StoredMedia;
import dev.tenon.model.internal.StoredMessages;
import dev.tenon.model.internal.StoredReplies;
import dev.tenon.run.Outcome;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes an entry in the current format. Constants are stored by name, so renaming one changes the format. */
public final class EntryWriter {
    private final JsonGenerator out;
    private final StoredMedia media;

    private EntryWriter(JsonGenerator out, StoredMedia media) {
        this.media = media;
        this.out = out;
    }

    public static String write(Entry entry, RunState before) {
        return Stored.line(out -> {
            out.writeNumberField("v", EntryFormats.of(entry));
            Instant at = entry.innermost() instanceof Entry.Decided decided ? decided.at() : Instant.now();
            out.writeStringField("at", at.toString());
            EntryWriter writer =
                    new EntryWriter(out, new StoredMedia(before.family().media()));
            writer.fields(entry.innermost(), writer.path(entry, before));
        });
    }

    /** Writes the calls that lead to a child's entry, and returns the run whose entry it is. */
    private RunState path(Entry entry, RunState root) throws IOException {
        RunState run = root;
        if (entry instanceof Entry.InChild) {
            out.writeArrayFieldStart("in");
            for (Entry each = entry; each instanceof Entry.InChild nested; each = nested.entry()) {
                out.writeString(nested.callId());
                run = run.childOf(requireNonNull(run.open().subjectOf(nested)));
            }
            out.writeEndArray();
        }
        return run;
    }

    private void fields(Entry entry, RunState before) throws IOException {
        if (entry instanceof Entry.AboutCall about) {
            aboutCall(about);
        } else if (entry instanceof Entry.Asked asked) {
            asked(asked);
        } else if (entry instanceof Entry.Resumed resumed) {
            texts("kind", "resumed");
            out.writeBooleanField("freshBudget", resumed.freshBudget());
            list("contextKeys", resumed.contextKeys());
        } else if (entry instanceof Entry.Replied replied) {
            replied(replied, before);
        } else if (entry instanceof Entry.Noted noted) {
            texts("kind", "noted", "topic", Stored.name(noted.topic()), "text", noted.text());
        } else if (entry instanceof Entry.Planned planned) {
            texts("kind", "planned");
            plan(planned.plan());
        } else if (entry instanceof Entry.Compacted compacted) {
            texts("kind", "compacted", "recap", compacted.recap(), "note", compacted.note());
            out.writeNumberField("keepFrom", compacted.keepFrom());
        } else if (entry instanceof Entry.Supplied supplied) {
            texts("kind", "supplied", "call", supplied.callId());
            observation(supplied.observation(), supplied.isDeclined());
        } else if (entry instanceof Entry.Delivered delivered) {
            texts("kind", "delivered", "call", delivered.callId(), "text", delivered.text());
            media.write(delivered.media(), out);
        } else if (entry instanceof Entry.Lightened lightened) {
            texts("kind", "lightened", "note", lightened.note());
            out.writeNumberField("keepFrom", lightened.keepFrom());
        } else if (entry instanceof Entry.Tainted tainted) {
            texts("kind", "tainted", "source", tainted.source());
        } else if (entry instanceof Entry.Found found) {
            texts("kind", "found");
            list("tools", found.tools());
        } else if (entry instanceof Entry.Ended ended) {
            texts("kind", "ended");
            outcome(ended.outcome());
            out.writeNumberField("millis", ended.millis());
        } else if (entry instanceof Entry.Overflowed) {
            texts("kind", "overflowed");
        } else {
            throw unknown(entry);
        }
    }

    private void aboutCall(Entry.AboutCall entry) throws IOException {
        if (entry instanceof Entry.Held held) {
            call("held", held.call().withId(held.callId()));
            unlessEmpty("reason", held.reason());
            unlessEmpty("callKey", held.inheritedKey());
        } else if (entry instanceof Entry.Decided decided) {
            call("decided", decided.call());
            texts("by", decided.by(), "reason", decided.reason());
            out.writeBooleanField("approved", decided.approved());
            unlessEmpty("edited", decided.editedArguments());
        } else if (entry instanceof Entry.Started started) {
            call("started", started.call().withId(started.callId()));
            out.writeBooleanField("readOnly", started.readOnly());
            out.writeNumberField("cost", started.cost());
            unlessEmpty("callKey", started.inheritedKey());
            if (started.trust() != Trust.UNSTATED) {
                texts("trust", Stored.name(started.trust()));
            }
        } else if (entry instanceof Entry.Deferred deferred) {
            texts(
                    "kind",
                    "deferred",
                    "call",
                    deferred.callId(),
                    "text",
                    deferred.text(),
                    "callKey",
                    deferred.callKey());
            out.writeNumberField("charged", deferred.charged());
            out.writeNumberField("millis", deferred.millis());
        } else if (entry instanceof Entry.Observed observed) {
            observed(observed);
        } else {
            throw unknown(entry);
        }
    }

    private static AssertionError unknown(Entry entry) {
        return new AssertionError("EntryWriter cannot write " + entry.getClass());
    }

    private void asked(Entry.Asked entry) throws IOException {
        texts("kind", "asked", "text", entry.text(), "nonce", entry.nonce());
        list("contextKeys", entry.contextKeys());
        if (!entry.earlier().isEmpty()) {
            out.writeArrayFieldStart("earlier");
            for (Message message : entry.earlier()) {
                out.writeStartObject();
                texts("role", Stored.name(message.role()));
                StoredMessages.write(message, media, out);
                out.writeEndObject();
            }
            out.writeEndArray();
        }
        media.write(entry.attached(), out);
        ifSet("untrusted", entry.isUntrusted());
    }

    private void replied(Entry.Replied entry, RunState before) throws IOException {
        Meaning meaning = entry.meaning();
        texts("kind", "replied", "purpose", Stored.name(entry.purpose()));
        StoredReplies.write(entry.reply(), out);
        texts("means", Stored.name(meaning.kind()), "text", meaning.text(), "thought", meaning.thought());
        unlessEmpty("model", entry.model());
        if (entry.kept() != null) {
            out.writeObjectFieldStart("request");
            KeptRequests.write(entry.kept(), entry.purpose(), before, out);
            out.writeEndObject();
        }
        out.writeNumberField("millis", entry.millis());
    }

    private void call(String kind, ToolCall call) throws IOException {
        texts("kind", kind, "call", call.id(), "tool", call.name(), "arguments", call.arguments());
    }

    private void observed(Entry.Observed entry) throws IOException {
        texts("kind", "observed", "call", entry.callId());
        observation(entry.observation(), entry.isDeclined());
        texts("effect", Stored.name(entry.effect()));
        unlessEmpty("preface", entry.preface());
        ifSet("untrusted", entry.isUntrusted());
        unlessEmpty("trustedPart", entry.trustedPart());
        if (!entry.shown().equals(entry.observation().text())) {
            texts("shown", entry.shown());
        }
        if (entry.resolved() != null) {
            texts("tool", entry.resolved().tool(), "arguments", entry.resolved().arguments());
        }
        out.writeNumberField("charged", entry.charged());
        out.writeNumberField("millis", entry.millis());
    }

    private void observation(Observation observation, boolean isDeclined) throws IOException {
        texts("case", Observations.caseOf(observation), "text", observation.text());
        media.write(observation.media(), out);
        ifSet("declined", isDeclined);
    }

    private void ifSet(String key, boolean flag) throws IOException {
        if (flag) {
            out.writeBooleanField(key, true);
        }
    }

    private void unlessEmpty(String key, @Nullable String text) throws IOException {
        if (text != null && !text.isEmpty()) {
            out.writeStringField(key, text);
        }
    }

    private void plan(@Nullable LoggedPlan plan) throws IOException {
        if (plan == null) {
            return;
        }
        out.writeNumberField("revisions", plan.revisions());
        out.writeArrayFieldStart("tasks");
        for (LoggedPlan.Item item : plan.items()) {
            out.writeStartObject();
            texts(
                    "task",
                    item.description(),
                    "status",
                    Stored.name(item.status()),
                    "tool",
                    item.tool().orElse(""));
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    private void outcome(Outcome outcome) throws IOException {
        if (outcome instanceof Outcome.Answered answered) {
            texts("outcome", "answered", "answer", answered.answer());
        } else if (outcome instanceof Outcome.Stopped stopped) {
            texts("outcome", "stopped", "reason", Stored.name(stopped.reason()));
        } else if (outcome instanceof Outcome.Failed failed && failed.cause() instanceof ModelException cause) {
            texts("outcome", "failed");
            StoredReplies.write(cause, out);
        } else if (outcome instanceof Outcome.Failed failed) {
            // The message of the user's own exception may hold a secret.
            texts("outcome", "failed", "exception", failed.cause().getClass().getName());
        } else {
            texts("outcome", "paused");
        }
    }

    private void list(String key, List<String> texts) throws IOException {
        out.writeFieldName(key);
        out.writeArray(texts.toArray(new String[0]), 0, texts.size());
    }

    private void texts(String... keysAndValues) throws IOException {
        for (int i = 0; i < keysAndValues.length; i += 2) {
            out.writeStringField(keysAndValues[i], keysAndValues[i + 1]);
        }
    }
}

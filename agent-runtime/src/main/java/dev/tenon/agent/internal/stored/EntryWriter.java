package dev.tenon.agent.internal.stored;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.LoggedPlan;
import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.Observations;
import dev.tenon.model.ModelException;
import dev.tenon.model.internal.Stored;
import dev.tenon.model.internal.StoredReplies;
import dev.tenon.run.Outcome;
import dev.tenon.tool.Observation;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes an entry in the current format. Constants are stored by name, so renaming one changes the format. */
public final class EntryWriter {
    static final int FORMAT = 2;

    private final JsonGenerator out;

    private EntryWriter(JsonGenerator out) {
        this.out = out;
    }

    public static String write(Entry entry) {
        return Stored.line(out -> {
            out.writeNumberField("v", formatOf(entry));
            out.writeStringField(
                    "at", (entry instanceof Entry.Decided decided ? decided.at() : Instant.now()).toString());
            if (entry instanceof Entry.AboutCall about) {
                new EntryWriter(out).aboutCall(about);
            } else {
                new EntryWriter(out).aboutTurn(entry);
            }
        });
    }

    /** An entry has format 1 unless release 0.1.0 would misread it, so that servers can be upgraded one by one. */
    private static int formatOf(Entry entry) {
        return entry instanceof Entry.Started started && started.inheritedKey() != null ? 2 : 1;
    }

    private void aboutTurn(Entry entry) throws IOException {
        if (entry instanceof Entry.Asked asked) {
            texts("kind", "asked", "text", asked.text(), "nonce", asked.nonce());
            contextKeys(asked.contextKeys());
        } else if (entry instanceof Entry.Resumed resumed) {
            texts("kind", "resumed");
            out.writeBooleanField("freshBudget", resumed.freshBudget());
            contextKeys(resumed.contextKeys());
        } else if (entry instanceof Entry.Replied replied) {
            Meaning meaning = replied.meaning();
            texts("kind", "replied", "purpose", Stored.name(replied.purpose()));
            StoredReplies.write(replied.reply(), out);
            texts("means", Stored.name(meaning.kind()), "text", meaning.text(), "thought", meaning.thought());
            out.writeNumberField("millis", replied.millis());
        } else if (entry instanceof Entry.Noted noted) {
            texts("kind", "noted", "topic", Stored.name(noted.topic()), "text", noted.text());
        } else if (entry instanceof Entry.Planned planned) {
            texts("kind", "planned");
            plan(planned.plan());
        } else if (entry instanceof Entry.Compacted compacted) {
            texts("kind", "compacted", "recap", compacted.recap(), "note", compacted.note());
            out.writeNumberField("keepFrom", compacted.keepFrom());
        } else if (entry instanceof Entry.Ended ended) {
            texts("kind", "ended");
            outcome(ended.outcome());
            out.writeNumberField("millis", ended.millis());
        } else if (entry instanceof Entry.Overflowed) {
            texts("kind", "overflowed");
        } else {
            throw new AssertionError("EntryWriter cannot write " + entry.getClass());
        }
    }

    private void aboutCall(Entry.AboutCall entry) throws IOException {
        if (entry instanceof Entry.Held held) {
            texts(
                    "kind",
                    "held",
                    "call",
                    entry.callId(),
                    "tool",
                    held.call().tool(),
                    "arguments",
                    held.call().arguments());
        } else if (entry instanceof Entry.Decided decided) {
            texts(
                    "kind",
                    "decided",
                    "call",
                    entry.callId(),
                    "tool",
                    decided.call().name(),
                    "arguments",
                    decided.call().arguments(),
                    "by",
                    decided.by(),
                    "reason",
                    decided.reason());
            out.writeBooleanField("approved", decided.approved());
        } else if (entry instanceof Entry.Started started) {
            texts(
                    "kind",
                    "started",
                    "call",
                    entry.callId(),
                    "tool",
                    started.call().tool(),
                    "arguments",
                    started.call().arguments());
            out.writeBooleanField("readOnly", started.readOnly());
            out.writeNumberField("cost", started.cost());
            if (started.inheritedKey() != null) {
                texts("callKey", started.inheritedKey());
            }
        } else {
            observed((Entry.Observed) entry);
        }
    }

    private void observed(Entry.Observed entry) throws IOException {
        Observation observation = entry.observation();
        texts(
                "kind",
                "observed",
                "call",
                entry.callId(),
                "case",
                Observations.caseOf(observation),
                "text",
                observation.text(),
                "effect",
                Stored.name(entry.effect()));
        if (!entry.shown().equals(observation.text())) {
            texts("shown", entry.shown());
        }
        if (entry.resolved() != null) {
            texts("tool", entry.resolved().tool(), "arguments", entry.resolved().arguments());
        }
        if (entry.isDeclined()) {
            out.writeBooleanField("declined", true);
        }
        out.writeNumberField("charged", entry.charged());
        out.writeNumberField("millis", entry.millis());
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

    private void contextKeys(List<String> keys) throws IOException {
        out.writeFieldName("contextKeys");
        out.writeArray(keys.toArray(new String[0]), 0, keys.size());
    }

    private void texts(String... keysAndValues) throws IOException {
        for (int i = 0; i < keysAndValues.length; i += 2) {
            out.writeStringField(keysAndValues[i], keysAndValues[i + 1]);
        }
    }
}

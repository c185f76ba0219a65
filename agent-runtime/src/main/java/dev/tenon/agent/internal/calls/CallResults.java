package dev.tenon.agent.internal.calls;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.Observations;
import dev.tenon.agent.internal.log.OpenCall;
import dev.tenon.agent.internal.memory.Clipper;
import dev.tenon.agent.internal.session.Session;
import dev.tenon.agent.internal.settings.Phrase;
import dev.tenon.agent.internal.settings.Phrases;
import dev.tenon.internal.Trust;
import dev.tenon.internal.Unseen;
import dev.tenon.tool.Observation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.dispatch.Results;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Gives calls their results, as the model is to see them. */
final class CallResults {
    private final Session session;
    private final Clipper clipper;
    private final Phrases phrases;

    CallResults(Session session, Clipper clipper) {
        this.session = session;
        this.clipper = clipper;
        this.phrases = session.settings.phrases();
    }

    /** The result of a call that did not run now. */
    void give(OpenCall open, Verdict.Refuse refusal) {
        append(open, refusal.observation(), refusal.resolved(), refusal.effect(), false, 0);
    }

    /** What a tool returned or threw. */
    void returned(OpenCall open, PreparedCall call, Observation result, Execution execution) {
        if (call.spec().deferred() && result instanceof Observation.Success && Delegate.of(call.spec()) == null) {
            // What a void method gives would say that the work is over.
            String text = result.equals(Results.done())
                    ? "Started."
                    : clipper.kept(result).text();
            session.append(new Entry.Deferred(
                    open.call().id(), text, execution.callKey(), execution.charged(), session.millis()));
            return;
        }
        Observation told = result;
        try {
            BiFunction<PreparedCall, Observation.Failed, String> mapper = session.settings.failureMapper();
            if (result instanceof Observation.Failed failed && mapper != null) {
                told = new Observation.Failed(mapper.apply(call, failed), failed.cause());
            }
        } finally {
            // Even if the mapper ends the run, the call has its result.
            boolean finishes = call.spec().finishes() && result instanceof Observation.Success;
            append(
                    open,
                    told,
                    null,
                    finishes ? Entry.Effect.FINISHES : Entry.Effect.NONE,
                    Observations.isDeclined(result),
                    execution.charged());
        }
    }

    /** The result of a deferred call: the one that was supplied, or else a word that there is none yet. */
    void ofDeferred(OpenCall open) {
        Entry.Supplied supplied = open.supplied();
        if (supplied != null) {
            append(open, supplied.observation(), null, Entry.Effect.NONE, supplied.isDeclined(), 0);
        } else {
            String text = phrases.get(
                    Phrase.UNFINISHED, "result", requireNonNull(open.deferred()).text());
            append(open, new Observation.Success(text), null, Entry.Effect.UNFINISHED, false, 0);
        }
    }

    private void append(
            OpenCall open,
            Observation observation,
            Entry.@Nullable Resolved resolved,
            Entry.Effect effect,
            boolean isDeclined,
            long charged) {
        String edited = open.decision() == null ? null : open.decision().editedArguments();
        Observation kept = clipper.kept(observation);
        String whole = kept.media().size() < observation.media().size() ? kept.text() : observation.text();
        // The call may have been started since it was looked up.
        Entry.Started started =
                requireNonNull(session.run().open().find(open.call().id())).started();
        Trust trust = started == null ? Trust.UNSTATED : started.trust();
        session.append(new Entry.Observed(
                open.call().id(),
                kept,
                edited == null ? "" : phrases.get(Phrase.EDITED, "arguments", edited),
                clipper.shown(whole, session.run(), open.callsInReply()),
                resolved,
                effect,
                isDeclined,
                trust.exposes(),
                trust == Trust.PARTLY_UNTRUSTED ? Unseen.access().trustedPartOf(kept) : null,
                charged,
                session.millis()));
    }
}

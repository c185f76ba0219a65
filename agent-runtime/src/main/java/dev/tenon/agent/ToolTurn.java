package dev.tenon.agent;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.OpenCall;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.internal.Texts;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.internal.Wording;
import org.jspecify.annotations.Nullable;

/** Gives open calls their results: checks each, runs it if it may run, and logs what came of it. */
final class ToolTurn {
    private final Session session;
    private final Settings settings;
    private final RepetitionGuard repetition;

    ToolTurn(Session session) {
        this.session = session;
        this.settings = session.settings;
        this.repetition = new RepetitionGuard(settings.repetition);
    }

    void skip(String reason) {
        OpenCall open = session.run().open().get(0);
        Observation observation = open.started() != null
                ? new Observation.Interrupted(
                        Wording.interrupted(open.started().call().tool()))
                : new Observation.Skipped(settings.prompts.get(BuiltInPrompt.SKIPPED, "reason", reason));
        observe(open.call(), observation, null, Entry.Effect.NONE, 0);
    }

    void act() {
        RunState run = session.run();
        ToolCall call = run.open().get(0).call();
        Preparation preparation = settings.tools.prepare(call.name(), call.arguments());
        PreparedCall prepared = preparation.call().orElse(null);
        if (prepared == null) {
            Observation earlier = repetition.blocksRefused(call, run.pastCalls());
            observe(
                    call,
                    earlier != null ? repeated(earlier) : preparation.refusal().orElseThrow(),
                    null,
                    Entry.Effect.NONE,
                    0);
            return;
        }
        Entry.Resolved resolved = Entry.Resolved.of(prepared);
        Observation earlier = repetition.blocks(resolved, prepared.spec(), run.pastCalls());
        if (earlier != null) {
            observe(call, repeated(earlier), resolved, Entry.Effect.NONE, 0);
            return;
        }
        session.append(new Entry.Started(
                call.id(), resolved, prepared.spec().readOnly(), prepared.spec().cost()));
        ToolContext context = session.options
                .context()
                .runId(run.id())
                .callKey(run.id() + "/" + call.id())
                .cancellation(session.cancellation)
                .build();
        finish(call, prepared, prepared.run(context), context);
    }

    private void finish(ToolCall call, PreparedCall prepared, Observation result, ToolContext context) {
        Observation observation = result;
        try {
            if (result instanceof Observation.Failed failed && settings.failureMapper != null) {
                observation = new Observation.Failed(settings.failureMapper.map(prepared, failed), failed.cause());
            }
        } finally {
            // Even if the mapper ends the run, the call has its result.
            boolean finishes = prepared.spec().finishes() && result instanceof Observation.Success;
            observe(call, observation, null, finishes ? Entry.Effect.FINISHES : Entry.Effect.NONE, context.charged());
        }
    }

    private Observation repeated(Observation earlier) {
        return new Observation.Repeated(settings.prompts.get(BuiltInPrompt.REPEATED, "result", earlier.text()));
    }

    private void observe(
            ToolCall call,
            Observation observation,
            Entry.@Nullable Resolved resolved,
            Entry.Effect effect,
            long charged) {
        session.append(new Entry.Observed(
                call.id(), observation, shown(observation.text()), resolved, effect, charged, session.millis()));
    }

    private String shown(String text) {
        if (text.length() <= settings.maxResultLength) {
            return text;
        }
        String total = String.valueOf(text.length());
        // The mark counts against the limit too, unless it would leave no room for the result.
        int room = settings.maxResultLength
                - settings.prompts
                        .get(BuiltInPrompt.CLIPPED, "shown", total, "total", total)
                        .length();
        String head = Texts.head(text, Math.max(room, settings.maxResultLength / 2));
        return head
                + settings.prompts.get(BuiltInPrompt.CLIPPED, "shown", String.valueOf(head.length()), "total", total);
    }
}

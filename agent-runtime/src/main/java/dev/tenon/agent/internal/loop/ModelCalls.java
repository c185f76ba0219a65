package dev.tenon.agent.internal.loop;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.log.Tokens;
import dev.tenon.agent.internal.session.Audience;
import dev.tenon.agent.internal.session.Session;
import dev.tenon.agent.internal.settings.Budgets;
import dev.tenon.internal.Log;
import dev.tenon.model.Delta;
import dev.tenon.model.FinishReason;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.ToolChoice;
import dev.tenon.model.Usage;
import dev.tenon.run.Purpose;
import java.time.Duration;

/** Calls the model, and logs its reply with what it means. */
final class ModelCalls {
    private final Session session;
    private final Engine engine;
    private final ReplyReader replies;

    ModelCalls(Session session, Engine engine) {
        this.session = session;
        this.engine = engine;
        this.replies = new ReplyReader(engine);
    }

    void ask(Purpose purpose) {
        RunState run = session.run();
        ModelRequest request = request(run, purpose);
        ModelReply reply;
        try {
            reply = requireNonNull(send(run, purpose, request), "The model returned null, not a reply.");
        } catch (RuntimeException e) {
            if (!(e instanceof ModelException refusal && refusal.kind() == ModelException.Kind.MALFORMED_CALL)) {
                recover(e, purpose, run);
                return;
            }
            reply = ModelReply.of("").withFinishReason(FinishReason.MALFORMED_CALL);
        }
        if (reply.usage().totalTokens() == 0) {
            long input = purpose == Purpose.SUMMARIZING
                    ? Tokens.of(request.messages().get(0))
                    : engine.dialogue.fixedTokens() + run.window().tokens();
            reply = reply.withUsage(Usage.of(input, Tokens.of(reply.message())));
        }
        session.append(replies.entry(purpose, reply, run, session.millis()));
    }

    private ModelRequest request(RunState run, Purpose purpose) {
        ModelRequest.Builder request = purpose == Purpose.SUMMARIZING
                ? engine.compactor.summaryRequest(run)
                : engine.dialogue.request(run.window().messages());
        if (purpose == Purpose.REFLECTING) {
            // The tools stay in the request, since changing them would spoil the provider's cache.
            request.toolChoice(ToolChoice.NONE);
        }
        if (engine.settings.limits().millis() != Budgets.NONE) {
            request.timeLimit(Duration.ofMillis(Math.max(1, session.millisLeft())));
        }
        return request.cancellation(session.cancellation).build();
    }

    private ModelReply send(RunState run, Purpose purpose, ModelRequest request) {
        Model model = engine.settings.model();
        Audience audience = session.audience;
        if (audience.isEmpty()) {
            return model.complete(request);
        }
        audience.requesting(run, purpose, request);
        if (purpose == Purpose.REFLECTING || purpose == Purpose.SUMMARIZING || engine.planner.awaitsFirstPlan(run)) {
            return model.stream(request, delta -> audience.streamed(run, Delta.of(Delta.Kind.INTERNAL, delta.text())));
        }
        return model.stream(request, engine.dialogue.deltas(delta -> audience.streamed(run, delta)));
    }

    private void recover(RuntimeException failure, Purpose purpose, RunState run) {
        if (session.isCancelled() || session.millisLeft() <= 0) {
            // The decider sees the same signal, and stops the run.
            return;
        }
        if (failure instanceof ModelException e
                && e.kind() == ModelException.Kind.OVERFLOW
                && engine.compactor.canRecover(run)) {
            session.append(new Entry.Overflowed());
            return;
        }
        if (purpose == Purpose.SUMMARIZING && failure instanceof ModelException) {
            Log.warn("The model could not write a summary, so a line stands in for each old message.", failure);
            session.append(engine.compactor.compaction(run));
            return;
        }
        throw failure;
    }
}

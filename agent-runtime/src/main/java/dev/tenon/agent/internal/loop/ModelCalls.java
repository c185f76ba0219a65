package dev.tenon.agent.internal.loop;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.dialogue.Dialogue;
import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.log.SentRequest;
import dev.tenon.agent.internal.log.Tokens;
import dev.tenon.agent.internal.memory.Compactor;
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
    private final Dialogue dialogue;
    private final Compactor compactor;
    private final ReplyReader replies;

    ModelCalls(Session session, Engine engine, Dialogue dialogue, Compactor compactor) {
        this.dialogue = dialogue;
        this.compactor = compactor;
        this.session = session;
        this.engine = engine;
        this.replies = new ReplyReader(engine, dialogue);
    }

    void ask(Purpose purpose) {
        RunState run = session.run();
        Model model = engine.settings.model(purpose);
        SentRequest request = request(run, purpose);
        ModelReply reply;
        try {
            reply = requireNonNull(send(model, purpose, withLimits(request)), "The model returned null, not a reply.");
        } catch (RuntimeException e) {
            if (!(e instanceof ModelException refusal && refusal.kind() == ModelException.Kind.MALFORMED_CALL)) {
                recover(e, purpose, run);
                return;
            }
            reply = ModelReply.of("").withFinishReason(FinishReason.MALFORMED_CALL);
        }
        Dialogue.Read read = replies.read(purpose, withUsage(reply, purpose, request), run);
        session.append(new Entry.Replied(
                isWorking(purpose) ? engine.planner.purposeOf(read, run) : purpose,
                UniqueIds.madeUnique(read.reply(), session.rootRun()),
                read.meaning(),
                reply.model().isEmpty() ? model.name() : reply.model(),
                engine.settings.keepsRequests() ? request : null,
                session.millis()));
    }

    private static boolean isWorking(Purpose purpose) {
        return purpose == Purpose.ACTING || purpose == Purpose.PLANNING;
    }

    private SentRequest request(RunState run, Purpose purpose) {
        if (purpose == Purpose.SUMMARIZING) {
            return compactor.summaryRequest(run);
        }
        // The tools stay in a critique's request, since changing them would spoil the provider's cache.
        ToolChoice choice = purpose == Purpose.REFLECTING ? ToolChoice.NONE : null;
        return new SentRequest(dialogue.form(), run.window().messages(), choice, purpose == Purpose.ACTING);
    }

    private ModelRequest withLimits(SentRequest sent) {
        ModelRequest.Builder request = sent.toBuilder().cancellation(session.drive.cancellation);
        long left = session.millisLeft();
        return left == Budgets.NONE
                ? request.build()
                : request.timeLimit(Duration.ofMillis(Math.max(1, left))).build();
    }

    /** Estimates the usage where a server reports none. */
    private ModelReply withUsage(ModelReply reply, Purpose purpose, SentRequest request) {
        if (reply.usage().totalTokens() > 0) {
            return reply;
        }
        long input = purpose == Purpose.SUMMARIZING
                ? Tokens.of(request.messages().get(0))
                : dialogue.fixedTokens() + session.run().window().tokens();
        return reply.withUsage(Usage.of(input, Tokens.of(reply.message())));
    }

    private ModelReply send(Model model, Purpose purpose, ModelRequest request) {
        Audience audience = session.audience;
        if (audience.isEmpty()) {
            return model.complete(request);
        }
        RunState run = session.run();
        audience.requesting(run, purpose, request);
        if (!isWorking(purpose) || engine.planner.awaitsFirstPlan(run)) {
            return model.stream(request, delta -> audience.streamed(run, Delta.of(Delta.Kind.INTERNAL, delta.text())));
        }
        // An answer that must pass a check is told whole, once it has.
        boolean holdsAnswerBack = engine.settings.answerCheck() != null && session.ancestors.isEmpty();
        return model.stream(request, dialogue.deltas(delta -> {
            if (!holdsAnswerBack || delta.kind() != Delta.Kind.ANSWER) {
                audience.streamed(run, delta);
            }
        }));
    }

    private void recover(RuntimeException failure, Purpose purpose, RunState run) {
        if (session.isCancelled() || session.millisLeft() <= 0) {
            // The decider sees the same signal, and stops the run.
            return;
        }
        if (failure instanceof ModelException e
                && e.kind() == ModelException.Kind.OVERFLOW
                && compactor.canRecover(run)) {
            session.append(new Entry.Overflowed());
            return;
        }
        if (purpose == Purpose.SUMMARIZING && failure instanceof ModelException) {
            Log.warn("The model could not write a summary, so a line stands in for each old message.", failure);
            session.append(compactor.compaction(run));
            return;
        }
        throw failure;
    }
}

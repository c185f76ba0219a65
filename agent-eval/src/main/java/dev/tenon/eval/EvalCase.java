package dev.tenon.eval;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.eval.internal.trial.Approver;
import dev.tenon.eval.internal.trial.CallChecks;
import dev.tenon.eval.internal.trial.Check;
import dev.tenon.eval.internal.trial.Judge;
import dev.tenon.eval.internal.trial.RunChecks;
import dev.tenon.eval.internal.trial.Script;
import dev.tenon.eval.internal.trial.Subject;
import dev.tenon.internal.Texts;
import dev.tenon.model.Model;
import dev.tenon.model.Prices;
import dev.tenon.run.Run;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.TypedCall;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * What a user says to an agent, and what should come of it. It is immutable: each method returns a new case.
 *
 * <p>Expectations are checked after the last turn. A trial passes if all hold, and one that throws does not hold.
 * Those on calls see each call with valid arguments, also in children, whether or not it was allowed to run.
 */
public final class EvalCase {
    final Script script;

    private EvalCase(Script script) {
        this.script = script;
    }

    /** Starts a case with the user's first message. */
    public static EvalCase of(String name, String message) {
        return of(name, message, RunOptions.builder().build());
    }

    /** Starts a case whose run has options, such as context values. They must name no id, since each trial is a new run. */
    public static EvalCase of(String name, String message, RunOptions options) {
        return new EvalCase(Script.named(text("A case's name", name))).reply(message, options);
    }

    /** Adds the user's next message, with the options of the one before. */
    public EvalCase reply(String message) {
        return reply(message, script.turns().get(script.turns().size() - 1).options());
    }

    /** Adds the user's next message, with options of its own. */
    public EvalCase reply(String message, RunOptions options) {
        String what = "A message of the case " + Texts.quote(script.name());
        return new EvalCase(script.with(new Script.Turn(text(what, message), requireNonNull(options, "options"))));
    }

    /** Prepares each trial's state for this case, before its agent is made. */
    public <S> EvalCase given(Class<S> type, Consumer<? super S> setUp) {
        requireNonNull(type, "type");
        requireNonNull(setUp, "setUp");
        return new EvalCase(script.withSetUp(state -> setUp.accept(Subject.stateAs(type, state))));
    }

    /** Approves each call that waits for a person and passes the test, and denies the others. It replaces {@link #whenPaused}. */
    public EvalCase approve(Predicate<PreparedCall> test) {
        return whenPaused(new Approver(requireNonNull(test, "test")));
    }

    /**
     * Sets what is done when the run pauses. The function may approve, deny or supply with the agent, and returns the run
     * that it got back. The eval then resumes it. A run of which nothing was settled stays paused.
     */
    public EvalCase whenPaused(BiFunction<Agent, Run, Run> settle) {
        return new EvalCase(script.withSettler(requireNonNull(settle, "settle")));
    }

    /** Expects the run to pass a test. */
    public EvalCase expect(String name, Predicate<Run> test) {
        requireNonNull(test, "test");
        return expecting(name, seen -> Check.unless(test.test(seen.run()), ""));
    }

    /** Expects the state that {@link Eval#of(java.util.function.Supplier, java.util.function.Function)} made for the trial to pass a test. */
    public <S> EvalCase expectState(String name, Class<S> type, Predicate<? super S> test) {
        requireNonNull(type, "type");
        requireNonNull(test, "test");
        return expecting(name, seen -> Check.unless(test.test(Subject.stateAs(type, seen.state())), ""));
    }

    /** Expects the last answer to hold this text, in the same case. */
    public EvalCase expectAnswerContaining(String text) {
        String name = "answers with " + Texts.quote(text("The text to find in the answer", text));
        return expecting(name, RunChecks.answerContaining(text));
    }

    /** Expects a call of the tool that this generated record stands for, under whatever prefix. */
    public EvalCase expectCall(Class<? extends TypedCall> type) {
        return expectCall("calls " + type.getSimpleName(), type, call -> true);
    }

    /** Expects a call with just these arguments. */
    public EvalCase expectCall(TypedCall call) {
        return expecting("calls " + call.toCall(), CallChecks.exactly(call));
    }

    /** Expects a call whose arguments pass a test. */
    public <C extends TypedCall> EvalCase expectCall(String name, Class<C> type, Predicate<? super C> test) {
        return expecting(name, CallChecks.some(requireNonNull(type, "type"), requireNonNull(test, "test")));
    }

    /** Expects no call of a tool. One that was denied counts as a call. */
    public EvalCase expectNoCall(Class<? extends TypedCall> type) {
        return expectNoCall("does not call " + type.getSimpleName(), type, call -> true);
    }

    /** Expects no call whose arguments pass a test. */
    public <C extends TypedCall> EvalCase expectNoCall(String name, Class<C> type, Predicate<? super C> test) {
        return expecting(name, CallChecks.none(requireNonNull(type, "type"), requireNonNull(test, "test")));
    }

    /** Expects calls of these tools in this order. Other calls may come before, between and after. */
    @SafeVarargs
    public final EvalCase expectCallsInOrder(Class<? extends TypedCall> first, Class<? extends TypedCall>... later) {
        List<Class<? extends TypedCall>> types = new ArrayList<>(List.of(first));
        for (Class<? extends TypedCall> type : later) {
            types.add(type);
        }
        String name = types.stream().map(Class::getSimpleName).collect(Collectors.joining(", then ", "calls ", ""));
        return expecting(name, CallChecks.inOrder(types));
    }

    /** Expects at most so many model calls in all turns, with those of children. */
    public EvalCase expectStepsAtMost(int steps) {
        if (steps < 1) {
            throw new IllegalArgumentException("The limit of steps is " + steps + ". Give 1 or more.");
        }
        return expecting("takes at most " + steps + (steps == 1 ? " step" : " steps"), RunChecks.stepsAtMost(steps));
    }

    /** Expects the run to cost at most so much, without its judges. A model with no price fails the trial. */
    public EvalCase expectCostAtMost(double amount, Prices prices) {
        if (!Double.isFinite(amount) || amount < 0) {
            throw new IllegalArgumentException("The limit of cost is " + amount + ". Give zero or more.");
        }
        BigDecimal limit = BigDecimal.valueOf(amount).stripTrailingZeros();
        return expecting(
                "costs at most " + limit.toPlainString(),
                RunChecks.costAtMost(limit, requireNonNull(prices, "prices")));
    }

    /** Expects a model to find that the conversation meets a criterion, which also names the expectation. */
    public EvalCase expectJudged(String criterion, Model judge) {
        return expecting(criterion, new Judge(criterion, requireNonNull(judge, "judge")));
    }

    private EvalCase expecting(String name, Check check) {
        return new EvalCase(script.with(new Script.Expectation(text("An expectation's name", name), check)));
    }

    private static String text(String what, String text) {
        if (requireNonNull(text, what).isBlank()) {
            throw new IllegalArgumentException(what + " is blank. Give some text.");
        }
        return text;
    }
}

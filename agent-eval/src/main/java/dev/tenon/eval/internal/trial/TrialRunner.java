package dev.tenon.eval.internal.trial;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.Agent;
import dev.tenon.eval.EvalReport;
import dev.tenon.internal.Texts;
import dev.tenon.model.ModelException;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One trial, from its fresh state to its verdict. */
final class TrialRunner {
    /** Stands for an expectation when a trial itself breaks. */
    private static final String RUNS = "runs without an error";

    private static final int MOST_CHARACTERS = 2000;

    private final Script script;
    private final List<EvalReport.Failure> failures = new ArrayList<>();
    private final List<TrialResult.Spending> judging = new ArrayList<>();
    private @Nullable ScriptPlayer player;
    private @Nullable String outage;

    private TrialRunner(Script script) {
        this.script = script;
    }

    static TrialResult run(Subject<?> subject, Script script, int number) {
        TrialRunner runner = new TrialRunner(script);
        try {
            runner.withState(subject);
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Throwable e) {
            runner.fail(RUNS, threw(e));
        }
        return runner.result(number);
    }

    private <S> void withState(Subject<S> subject) throws Exception {
        S state = requireNonNull(subject.states().get(), "The eval's supplier of states returned null.");
        AutoCloseable closing = state instanceof AutoCloseable closeable ? closeable : () -> {};
        try (closing) {
            script.setUp().accept(state);
            play(requireNonNull(subject.agents().apply(state), "The eval's maker of agents returned null."), state);
        }
    }

    private void play(Agent agent, Object state) {
        ScriptPlayer played = new ScriptPlayer(agent, script);
        player = played;
        Run run = played.play();
        Optional<RuntimeException> down = Outages.in(run);
        if (down.isPresent()) {
            outage = "The model could not be reached: " + down.get().getMessage();
            return;
        }
        // A refused request must not pass a case that only forbids things. The user's own abort may be what is
        // expected.
        if (run.outcome() instanceof Outcome.Failed failed
                && (failed.cause() instanceof ModelException || !played.sentAll())) {
            fail(RUNS, threw(failed.cause()));
        }
        Check.Evidence seen = new Check.Evidence(run, agent.tools(), state, judging);
        script.expectations().forEach(expectation -> check(expectation, seen));
    }

    private void check(Script.Expectation expectation, Check.Evidence seen) {
        try {
            expectation.check().complaint(seen).ifPresent(complaint -> fail(expectation.name(), complaint));
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Throwable e) {
            if (expectation.check() instanceof Judge && Outages.isOne(e)) {
                outage = "The judge could not be reached: " + e.getMessage();
            } else {
                fail(expectation.name(), threw(e));
            }
        }
    }

    private static String threw(Throwable thrown) {
        return "It threw " + thrown;
    }

    private void fail(String expectation, String message) {
        failures.add(new TrialResult.Unmet(expectation, Texts.clip(message, MOST_CHARACTERS)));
    }

    private TrialResult result(int number) {
        Optional<Run> run = player == null ? Optional.empty() : player.latest();
        String note =
                outage != null ? outage : run.map(TrialRunner::whyUnanswered).orElse("");
        boolean lostTurn = player != null && player.lostTurn();
        return new TrialResult(number, verdict(), List.copyOf(failures), note, run, List.copyOf(judging), lostTurn);
    }

    private EvalReport.Verdict verdict() {
        if (!failures.isEmpty()) {
            return EvalReport.Verdict.FAILED;
        }
        return outage == null ? EvalReport.Verdict.PASSED : EvalReport.Verdict.UNREACHABLE;
    }

    private static String whyUnanswered(Run run) {
        if (run.answer().isPresent()) {
            return "";
        }
        if (run.outcome() instanceof Outcome.Paused) {
            String tools = run.waiting().stream()
                    .map(waiting -> waiting.call().name())
                    .distinct()
                    .collect(Collectors.joining(", "));
            return "The run stayed paused at " + tools + ". To go on, give the case approve(...) or whenPaused(...).";
        }
        return "The run has no answer. " + run.outcome();
    }
}

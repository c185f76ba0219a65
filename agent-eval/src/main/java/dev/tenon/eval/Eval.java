package dev.tenon.eval;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.Agent;
import dev.tenon.eval.internal.trial.Schedule;
import dev.tenon.eval.internal.trial.Script;
import dev.tenon.eval.internal.trial.Subject;
import dev.tenon.internal.Texts;
import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Tries an agent on cases, several times each. It is immutable: each setting returns a new eval.
 *
 * <pre>{@code
 * Eval.of(agent).trials(4)
 *         .add(EvalCase.of("refund", "Refund order 17.").expectCall(DeskToolbox.Refund.class))
 *         .run()
 *         .assertPassRate(0.75);
 * }</pre>
 */
public final class Eval {
    private final Subject<?> subject;
    private final List<Script> cases;
    private final int trials;
    private final int parallel;
    private final @Nullable PrintStream progress;

    private Eval(Subject<?> subject, List<Script> cases, int trials, int parallel, @Nullable PrintStream progress) {
        this.subject = subject;
        this.cases = cases;
        this.trials = trials;
        this.parallel = parallel;
        this.progress = progress;
    }

    /** Starts an eval of one agent. Each trial is a new run, but all share the objects behind its tools. */
    public static Eval of(Agent agent) {
        requireNonNull(agent, "agent");
        return of(() -> agent);
    }

    /** Starts an eval that makes an agent for each trial. */
    public static Eval of(Supplier<Agent> agents) {
        requireNonNull(agents, "agents");
        return of(Subject.NoState::new, none -> agents.get());
    }

    /**
     * Starts an eval that makes a state for each trial, such as a test database, and then an agent that works on it. A
     * state that is {@link AutoCloseable} is closed after its trial.
     *
     * @see EvalCase#expectState
     */
    public static <S> Eval of(Supplier<S> states, Function<? super S, Agent> agents) {
        Subject<S> subject = new Subject<>(requireNonNull(states, "states"), requireNonNull(agents, "agents"));
        return new Eval(subject, List.of(), 1, 1, null);
    }

    /** Sets how often each case is tried. The default is once. */
    public Eval trials(int trials) {
        return new Eval(subject, cases, positive("trials", trials), parallel, progress);
    }

    /** Sets how many trials may run side by side. By default they run in order, on the caller's thread. */
    public Eval parallel(int limit) {
        return new Eval(subject, cases, trials, positive("parallel", limit), progress);
    }

    /** Sets where a line for each trial and the summary are printed. The default is standard output. */
    public Eval progress(PrintStream out) {
        return new Eval(subject, cases, trials, parallel, requireNonNull(out, "out"));
    }

    /**
     * Adds cases.
     *
     * @throws IllegalArgumentException if a name comes twice
     */
    public Eval add(EvalCase... more) {
        Map<String, Script> byName = new LinkedHashMap<>();
        cases.forEach(script -> byName.put(script.name(), script));
        for (EvalCase each : more) {
            if (byName.put(each.script.name(), each.script) != null) {
                throw new IllegalArgumentException("Two cases are named " + Texts.quote(each.script.name())
                        + ". Rename one, since reports are compared by name.");
            }
        }
        return new Eval(subject, List.copyOf(byName.values()), trials, parallel, progress);
    }

    /**
     * Runs every trial, and waits for them all.
     *
     * @throws IllegalStateException if there are no cases
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public EvalReport run() {
        if (cases.isEmpty()) {
            throw new IllegalStateException("The eval has no cases. Add one with add(EvalCase.of(name, message)).");
        }
        PrintStream out = progress == null ? System.out : progress;
        EvalReport report = new EvalReport(new Schedule(subject, cases, trials, out).run(parallel));
        out.println(report);
        return report;
    }

    private static int positive(String setting, int value) {
        if (value < 1) {
            throw new IllegalArgumentException(setting + " is " + value + ". Give 1 or more.");
        }
        return value;
    }
}

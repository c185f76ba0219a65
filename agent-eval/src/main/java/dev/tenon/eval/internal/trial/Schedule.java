package dev.tenon.eval.internal.trial;

import dev.tenon.eval.EvalReport;
import dev.tenon.eval.internal.report.Summary;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Runs all trials of an eval once, and prints a line as each ends. */
public final class Schedule {
    private record CaseResult(String name, List<String> expectations, List<EvalReport.Trial> trials)
            implements EvalReport.Case {}

    private final Subject<?> subject;
    private final List<Script> cases;
    private final int trials;
    private final PrintStream out;
    private int done;

    public Schedule(Subject<?> subject, List<Script> cases, int trials, PrintStream out) {
        this.subject = subject;
        this.cases = cases;
        this.trials = trials;
        this.out = out;
    }

    public List<EvalReport.Case> run(int parallel) {
        List<Supplier<EvalReport.Trial>> work = new ArrayList<>();
        for (Script script : cases) {
            IntStream.rangeClosed(1, trials).forEach(number -> work.add(() -> attempt(script, number)));
        }
        List<EvalReport.Trial> results =
                parallel == 1 ? work.stream().map(Supplier::get).toList() : sideBySide(work, parallel);
        List<EvalReport.Case> grouped = new ArrayList<>();
        for (Script script : cases) {
            int first = grouped.size() * trials;
            List<String> names =
                    script.expectations().stream().map(Script.Expectation::name).toList();
            grouped.add(new CaseResult(script.name(), names, List.copyOf(results.subList(first, first + trials))));
        }
        return grouped;
    }

    private static List<EvalReport.Trial> sideBySide(List<Supplier<EvalReport.Trial>> work, int limit) {
        ExecutorService pool = Executors.newFixedThreadPool(limit, task -> new Thread(task, "tenon-eval"));
        try {
            List<Future<EvalReport.Trial>> futures = new ArrayList<>();
            for (Supplier<EvalReport.Trial> trial : work) {
                futures.add(pool.submit(trial::get));
            }
            List<EvalReport.Trial> results = new ArrayList<>();
            for (Future<EvalReport.Trial> future : futures) {
                results.add(future.get());
            }
            return results;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw interrupted();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } finally {
            pool.shutdownNow();
        }
    }

    private EvalReport.Trial attempt(Script script, int number) {
        EvalReport.Trial trial = TrialRunner.run(subject, script, number);
        // The interrupt has cut this trial short, so its verdict says nothing.
        if (Thread.currentThread().isInterrupted()) {
            throw interrupted();
        }
        print(script, trial);
        return trial;
    }

    private synchronized void print(Script script, EvalReport.Trial trial) {
        done++;
        out.println("[" + done + "/" + cases.size() * trials + "] " + Summary.of(script.name(), trial));
    }

    private static CancellationException interrupted() {
        return new CancellationException("The eval was interrupted, so it has no report.");
    }
}

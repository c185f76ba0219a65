package dev.tenon.processor;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.tenon.processor.check.ProviderCheck;
import dev.tenon.processor.contract.ContractGate;
import dev.tenon.processor.lang.Compilation;
import dev.tenon.processor.lang.NotYet;
import dev.tenon.processor.read.Known;
import dev.tenon.processor.read.types.Converters;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import dev.tenon.processor.schema.ConstantArguments;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Works through the compiler's rounds. Each class is handled by itself: one that is wrong does not stop the others, one
 * that needs something not yet generated waits, and a fault of ours becomes an error on it.
 */
final class Rounds {
    private static final Map<String, Job> JOBS = Map.of(
            Known.TOOL,
            Job.TOOLBOX,
            Known.TOOLSET,
            Job.TOOLBOX,
            Known.CONVERTER,
            Job.CONVERTERS,
            Known.PROMPT,
            Job.PROMPTS,
            Known.ANSWER,
            Job.ANSWER);

    private enum Job {
        CONVERTERS,
        TOOLBOX,
        ANSWER,
        PROMPTS
    }

    /** Holds a name, because an element is good for one round only. */
    private record Task(Job job, String className) {}

    private final Compilation compilation;
    private final Report.Printer printer;
    private final Steps steps;
    private final @Nullable ContractGate gate;
    private final Set<Task> waiting = new LinkedHashSet<>();

    Rounds(ProcessingEnvironment environment) {
        Options options = new Options(environment.getOptions());
        Report report = new Report();
        options.checkNames(report);
        this.compilation = new Compilation(environment);
        this.printer = new Report.Printer(environment.getMessager(), options.suppressed());
        this.gate = options.gate(environment.getFiler(), report);
        this.steps = new Steps(
                compilation,
                new Outputs(environment.getFiler()),
                new ProviderCheck(options.providers(), report),
                gate,
                new ConstantArguments(environment),
                options.requiresOnlyDeclared(report));
        printer.print(report);
    }

    /** The annotations that give the processor something to do. */
    static Set<String> annotations() {
        return JOBS.keySet();
    }

    void next(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        compilation.addSources(round.getRootElements());
        Set<Task> retried = Set.copyOf(waiting);
        Map<String, TypeElement> fresh = collect(annotations, round);
        for (Task task : List.copyOf(waiting)) {
            TypeElement type = fresh.containsKey(task.className())
                    ? fresh.get(task.className())
                    : compilation.elements().getTypeElement(task.className());
            boolean isFirstTry = !retried.contains(task);
            // After an error the compiler ends the rounds early, and what is still missing may be missing for that
            // reason.
            boolean mayWait = !round.processingOver() || round.errorRaised();
            Site site =
                    Site.of(type, task.className().substring(task.className().lastIndexOf('.') + 1));
            if (attempt(
                    site, report -> perform(task.job(), requireNonNull(type), isFirstTry, mayWait, report), mayWait)) {
                waiting.remove(task);
            }
        }
        if (round.processingOver() && gate != null) {
            ContractGate contract = gate;
            attempt(
                    Site.of(null, "-Atenon.contract"),
                    report -> contract.finish(compilation, round.errorRaised() || printer.hasFailed(), report),
                    false);
        }
    }

    private Map<String, TypeElement> collect(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        Map<String, TypeElement> fresh = new HashMap<>();
        for (TypeElement annotation : annotations) {
            Job job = JOBS.get(annotation.getQualifiedName().toString());
            if (job != null) {
                for (Element element : round.getElementsAnnotatedWith(annotation)) {
                    TypeElement owner = Compilation.owner(element);
                    String name = owner.getQualifiedName().toString();
                    fresh.put(name, owner);
                    waiting.add(new Task(job, name));
                    if (job == Job.CONVERTERS) {
                        steps.noteConverters(name);
                    } else if (job == Job.TOOLBOX && gate != null) {
                        gate.expect(name);
                    }
                }
            }
        }
        return fresh;
    }

    private void perform(Job job, TypeElement type, boolean isFirstTry, boolean mayWait, Report report) {
        switch (job) {
            case CONVERTERS -> Converters.check(compilation, type, report);
            case TOOLBOX -> steps.toolbox(type, isFirstTry, report);
            case ANSWER -> steps.answer(type, isFirstTry, report);
            case PROMPTS -> steps.prompts(type, mayWait, report);
        }
    }

    /** Returns false if the work must wait for another round. */
    private boolean attempt(Site site, Consumer<Report> work, boolean mayWait) {
        Report report = new Report();
        try {
            work.accept(report);
        } catch (NotYet e) {
            if (mayWait) {
                return false;
            }
            report.add(site, Notice.UNRESOLVED, String.valueOf(e.getMessage()));
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            report.add(
                    site,
                    Notice.INTERNAL,
                    e
                            + Stream.of(e.getStackTrace())
                                    .limit(15)
                                    .map(frame -> "\n\tat " + frame)
                                    .collect(joining()));
        }
        printer.print(report);
        return true;
    }
}

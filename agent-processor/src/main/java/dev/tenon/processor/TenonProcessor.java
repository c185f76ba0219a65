package dev.tenon.processor;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.auto.service.AutoService;
import dev.tenon.processor.lang.Compilation;
import dev.tenon.processor.lang.NotYet;
import dev.tenon.processor.read.Known;
import dev.tenon.processor.report.Message;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Drives the rounds. Each class is handled by itself: one that is wrong does not stop the others, one that needs
 * something not yet generated waits, and a fault of ours becomes an error on it.
 */
@AutoService(Processor.class)
public final class TenonProcessor extends AbstractProcessor {
    private static final String SUPPRESS = "tenon.suppress";
    private static final Map<String, Job> JOBS =
            new TreeMap<>(Map.of(Known.TOOL, Job.TOOLBOX, Known.TOOLSET, Job.TOOLBOX, Known.CONVERTER, Job.CONVERTERS));

    private enum Job {
        CONVERTERS,
        TOOLBOX
    }

    /** Holds a name, because an element is good for one round only. */
    private record Task(Job job, String className) {}

    private final Set<Task> waiting = new LinkedHashSet<>();
    private @Nullable Session session;

    private record Session(Compilation compilation, Steps steps, Report.Printer printer) {}

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public Set<String> getSupportedOptions() {
        return Set.of(SUPPRESS);
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of("dev.tenon.annotation.*", Known.GENERATED);
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // only our own, as the end of the method explains
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        if (session == null) {
            Compilation compilation = new Compilation(processingEnv);
            session = new Session(
                    compilation,
                    new Steps(compilation, new Outputs(processingEnv.getFiler())),
                    new Report.Printer(processingEnv.getMessager(), listOption(SUPPRESS)));
        }
        session.compilation().addSources(round.getRootElements());
        Map<String, TypeElement> fresh = new HashMap<>();
        Set<Task> retried = Set.copyOf(waiting);
        for (TypeElement annotation : annotations) {
            Job job = JOBS.get(annotation.getQualifiedName().toString());
            for (Element element : job == null ? Set.<Element>of() : round.getElementsAnnotatedWith(annotation)) {
                TypeElement owner = Compilation.owner(element);
                String name = owner.getQualifiedName().toString();
                fresh.put(name, owner);
                waiting.add(new Task(requireNonNull(job), name));
                if (job == Job.CONVERTERS) {
                    session.steps().noteConverters(name);
                }
            }
        }
        for (Task task : List.copyOf(waiting)) {
            TypeElement type = fresh.getOrDefault(
                    task.className(), processingEnv.getElementUtils().getTypeElement(task.className()));
            if (attempt(session, task.job(), type, !retried.contains(task), round.processingOver())) {
                waiting.remove(task);
            }
        }
        // Claiming our own annotations keeps -Xlint:processing quiet. Those of others must reach their processors.
        return !annotations.isEmpty()
                && annotations.stream()
                        .allMatch(annotation -> annotation
                                .getQualifiedName()
                                .toString()
                                .matches("dev\\.tenon\\.(annotation|tool)\\..*"));
    }

    /** Returns false if the task must wait for another round. */
    private static boolean attempt(
            Session session, Job job, TypeElement type, boolean isFirstTry, boolean isLastRound) {
        Report report = new Report();
        Site site = Site.of(type, type.getSimpleName().toString());
        try {
            switch (job) {
                case CONVERTERS -> session.steps().converters(type, report);
                case TOOLBOX -> session.steps().toolbox(type, isFirstTry, report);
            }
        } catch (NotYet e) {
            if (!isLastRound) {
                return false;
            }
            report.add(site, Message.UNRESOLVED, String.valueOf(e.getMessage()));
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            report.add(
                    site,
                    Message.INTERNAL,
                    e
                            + Stream.of(e.getStackTrace())
                                    .limit(15)
                                    .map(frame -> "\n\tat " + frame)
                                    .collect(joining()));
        }
        session.printer().print(report);
        return true;
    }

    private Set<String> listOption(String name) {
        String value = Objects.requireNonNullElse(processingEnv.getOptions().get(name), "");
        return Stream.of(value.split(",", -1))
                .map(String::strip)
                .filter(each -> !each.isEmpty())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}

package dev.tenon.processor;

import com.google.auto.service.AutoService;
import dev.tenon.processor.read.Known;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** What the compiler loads. The work starts in {@link Rounds}. */
@AutoService(Processor.class)
public final class TenonProcessor extends AbstractProcessor {
    private @Nullable Rounds rounds;

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
        super.init(environment);
        // Here, because no round reaches us if the only @Tool is in a local class.
        LocalClasses.watch(environment, Rounds.annotations());
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public Set<String> getSupportedOptions() {
        return Options.NAMES;
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        // The contract gate must run even when the module's last annotation has been deleted.
        return new Options(processingEnv.getOptions()).hasContract()
                ? Set.of("*")
                : Set.of("dev.tenon.annotation.*", Known.GENERATED);
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // only our own, which keeps -Xlint:processing quiet
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        if (rounds == null) {
            rounds = new Rounds(processingEnv);
        }
        rounds.next(annotations, round);
        // Under "*" these may include the annotations of others, which must reach their own processors.
        return !annotations.isEmpty()
                && annotations.stream()
                        .allMatch(annotation -> annotation
                                .getQualifiedName()
                                .toString()
                                .matches("dev\\.tenon\\.(annotation|tool)\\..*"));
    }
}

package dev.tenon.processor;

import com.sun.source.tree.ClassTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Warns of our annotations in local and anonymous classes, which no compiler shows to a processor. javac lets a
 * listener see them later, once it has analysed the bodies of methods.
 */
final class LocalClasses {
    private LocalClasses() {}

    /** Does nothing under another compiler, or where a build tool has wrapped javac's environment. */
    static void watch(ProcessingEnvironment environment, Set<String> annotations) {
        if (environment.getClass().getName().startsWith("com.sun.tools.javac.")) {
            try {
                Listener.register(environment, annotations);
            } catch (IllegalArgumentException | LinkageError ignored) {
                // The processor's class loader may not see javac's API, and no build should fail for want of a warning.
            }
        }
    }

    /** A class of its own, so that the processor loads on a runtime without javac. */
    private static final class Listener extends TreePathScanner<@Nullable Void, @Nullable Void>
            implements TaskListener {
        private final Trees trees;
        private final Set<String> annotations;
        private final Report.Printer printer;

        private Listener(ProcessingEnvironment environment, Set<String> annotations) {
            this.trees = Trees.instance(environment);
            this.annotations = annotations;
            this.printer =
                    new Report.Printer(environment.getMessager(), new Options(environment.getOptions()).suppressed());
        }

        static void register(ProcessingEnvironment environment, Set<String> annotations) {
            JavacTask.instance(environment).addTaskListener(new Listener(environment, annotations));
        }

        @Override
        public void finished(TaskEvent event) {
            if (event.getKind() == TaskEvent.Kind.ANALYZE && event.getTypeElement() != null) {
                TreePath path = trees.getPath(event.getTypeElement());
                if (path != null) {
                    scan(path, null);
                }
            }
        }

        @Override
        public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
            if (trees.getElement(getCurrentPath()) instanceof TypeElement type && isHidden(type)) {
                Report report = new Report();
                boolean isAnonymous = type.getNestingKind() == NestingKind.ANONYMOUS;
                Site site = Site.of(
                        type,
                        isAnonymous
                                ? "an anonymous class"
                                : type.getSimpleName().toString());
                check(type, site, report);
                for (Element member : type.getEnclosedElements()) {
                    if (!(member instanceof TypeElement)) {
                        check(member, site.then(member, member.getSimpleName().toString()), report);
                    }
                }
                printer.print(report);
            }
            return super.visitClass(tree, null);
        }

        private static boolean isHidden(TypeElement type) {
            if (type.getNestingKind() == NestingKind.MEMBER
                    && type.getEnclosingElement() instanceof TypeElement outer) {
                return isHidden(outer);
            }
            return type.getNestingKind().isNested();
        }

        private void check(Element element, Site site, Report report) {
            for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
                if (mirror.getAnnotationType().asElement() instanceof TypeElement annotation
                        && annotations.contains(annotation.getQualifiedName().toString())) {
                    report.add(site, Notice.LOCAL_CLASS, annotation.getSimpleName());
                }
            }
        }
    }
}

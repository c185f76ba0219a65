package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.lang.reflect.Proxy;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalClassTest {
    private static final String TOOL = "\n@Tool(\"d\") public void t() {}\n";

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            void m() { class L { %s } }                                 | L -> t: @Tool
            void m() { record R() { %s } }                              | R -> t: @Tool
            void m() { class L { class M { %s } } }                     | M -> t: @Tool
            Object o = new Object() { %s };                             | an anonymous class -> t: @Tool
            static { Runnable r = () -> List.of(new Object() { %s }); } | an anonymous class -> t: @Tool
            enum E { A { %s } }                                         | an anonymous class -> t: @Tool
            @Tool("d") void m() { class L { %s } }                      | L -> t: @Tool
            void m() { %n @Answer record R(int a) {} }                  | R: @Answer
            """)
    void anAnnotationThatNoProcessorIsShownIsWarnedOfOnItsLine(String members, String trail) {
        assertThat(Build.ofMembers(members.formatted(TOOL)).messages())
                .singleElement()
                .asString()
                .startsWith("warning 2: [TenonLocalClass] " + trail + " has no effect");
    }

    @Test
    void itCanBeSuppressedAndIsNotGivenForOtherClassesOrAnnotations() {
        String local = "void m() { class L { " + TOOL + " } }";

        assertThat(Build.ofMembers("@SuppressWarnings(\"TenonLocalClass\") " + local)
                        .messages())
                .isEmpty();
        assertThat(Build.ofMembers(local + TOOL, "-Atenon.suppress=TenonLocalClass")
                        .messages())
                .isEmpty();
        assertThat(Build.ofMembers("static class M { " + TOOL + " }").messages())
                .isEmpty();
        assertThat(Build.ofMembers("@interface Tool { String value(); } " + local)
                        .messages())
                .isEmpty();
    }

    @Test
    void aWrappedEnvironmentStillGetsItsToolboxes() {
        Build build = new Build(Compiler.javac()
                .withProcessors(new Wrapping())
                .compile(JavaFileObjects.forSourceString(
                        "p.Desk",
                        "package p; import dev.tenon.annotation.*; class Desk { void m() { class L { %s } } %s }"
                                .formatted(TOOL, TOOL))));

        assertThat(build.messages()).isEmpty();
        assertThat(build.compilation().generatedSourceFile("p.DeskToolbox")).isPresent();
    }

    /** Does to the processor what IDEs and Gradle's incremental builds do. */
    @SupportedAnnotationTypes("dev.tenon.annotation.*")
    private static final class Wrapping extends AbstractProcessor {
        private final TenonProcessor tenon = new TenonProcessor();

        @Override
        public synchronized void init(ProcessingEnvironment environment) {
            super.init(environment);
            tenon.init((ProcessingEnvironment) Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {ProcessingEnvironment.class},
                    (proxy, method, arguments) -> method.invoke(environment, arguments)));
        }

        @Override
        public SourceVersion getSupportedSourceVersion() {
            return SourceVersion.latestSupported();
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            tenon.process(annotations, round);
            return false;
        }
    }
}

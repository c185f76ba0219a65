package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.lang.model.util.Elements;
import org.junit.jupiter.api.Test;

/** What the user is told when the compiler hides something, or fails. */
class CompilerLimitsTest {
    @Test
    void aBeanWhoseClassFileIsOutOfReachIsAnErrorOnlyWhereJavacHidesNullness() {
        // The Filer reads no class of the JDK's own modules.
        Build build = Build.ofMembers("@Tool(\"d\") void t(org.xml.sax.helpers.LocatorImpl where) {}");

        assertThat(build.messages())
                .filteredOn(message -> message.contains("LocatorImpl"))
                .hasSize(Runtime.version().feature() < 22 ? 1 : 0)
                .allSatisfy(message -> assertThat(message).startsWith("error 1: [TenonLostNullness] t -> where"));
    }

    @Test
    void anUnexpectedExceptionIsAnErrorOnItsClassAndTheOthersAreStillChecked() {
        Build build = new Build(Compiler.javac()
                .withProcessors(failingOnTheCommentOf("first()"))
                .compile(JavaFileObjects.forSourceString("p.Desk", """
                        package p; import dev.tenon.annotation.Tool;
                        class Desk { @Tool("d") void first() {} }
                        class Other { @Tool void second() {} }""")));

        assertThat(build.messages())
                .satisfiesExactly(
                        first -> assertThat(first)
                                .contains("error 2: [TenonInternal] Desk", "IllegalStateException: broken", "at "),
                        second -> assertThat(second).startsWith("error 3: [TenonNoDescription]"));
    }

    private static Processor failingOnTheCommentOf(String member) {
        Processor real = new TenonProcessor();
        return proxy(
                Processor.class,
                (self, method, arguments) -> method.getName().equals("init")
                        ? method.invoke(real, failing((ProcessingEnvironment) arguments[0], member))
                        : method.invoke(real, arguments));
    }

    private static ProcessingEnvironment failing(ProcessingEnvironment real, String member) {
        Elements elements = proxy(Elements.class, (self, method, arguments) -> {
            if (method.getName().equals("getDocComment")
                    && arguments[0].toString().equals(member)) {
                throw new IllegalStateException("broken");
            }
            return method.invoke(real.getElementUtils(), arguments);
        });
        return proxy(
                ProcessingEnvironment.class,
                (self, method, arguments) ->
                        method.getName().equals("getElementUtils") ? elements : method.invoke(real, arguments));
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(
                Proxy.newProxyInstance(CompilerLimitsTest.class.getClassLoader(), new Class<?>[] {type}, handler));
    }
}

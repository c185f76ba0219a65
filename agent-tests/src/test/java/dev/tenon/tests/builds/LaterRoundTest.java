package dev.tenon.tests.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.processor.TenonProcessor;
import dev.tenon.tests.support.Javac;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What another processor generates, two rounds after Tenon first looks, is waited for. */
@Tag("slow")
class LaterRoundTest {
    private static final String LATE = """
            package shop;
            public class Late {
                public static final String TEXT = "from later";
                public static final int MOST = 9;
                public int size;
            }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @Tool("d") public static int t(Late a) { return a.size; }                    | {"a":{"size":3}}        | 3          | "size"
            @Tool("d") public static int t(List<Late> a) { return a.get(0).size; }       | {"a":[{"size":3}]}      | 3          | "size"
            @Tool("d") public static Late t() { return new Late(); }                     | {}                      | {"size":0} | "object"
            record R(Late b) {} @Tool("d") static int t(R a) { return a.b.size; }        | {"a":{"b":{"size":3}}}  | 3          | "size"
            static class S extends Late {} @Tool("d") static int t(S a) { return a.size; } | {"a":{"size":3}}      | 3          | "size"
            @Tool("Text " + Late.TEXT) public static int t() { return 1; }               | {}                      | 1          | Text from later
            @Tool("d") static String t(@Param(defaultValue = Late.TEXT) String a) { return a; } | {}               | from later | from later
            @Tool("d") static int t(@Max(Late.MOST) int a) { return a; }                 | {"a":9}                 | 9          | "maximum":9
            @Tool("d") static int t(List<@Max(Late.MOST) Integer> a) { return a.get(0); } | {"a":[9]}              | 9          | "maximum":9
            record R(@Max(Late.MOST) int b) {} @Tool("d") static int t(R a) { return a.b; } | {"a":{"b":9}}        | 9          | "maximum":9
            """)
    void isWaitedFor(String members, String arguments, String result, String shown) throws Exception {
        Path classes = Javac.compile(folder, tools(members), List.of(new Slow(), new TenonProcessor()), "-Werror");
        Built.withToolbox(classes, tools -> {
            assertThat(tools.specs().get(0).description() + tools.specs().get(0).schema())
                    .contains(shown);
            assertThat(tools.call("t", arguments).text()).isEqualTo(result);
        });
    }

    @Test
    void whatNeverComesIsNamed() {
        assertThatThrownBy(() -> Javac.compile(folder, tools("@Tool(\"d\") static void t(Late a) {}")))
                .hasMessageContainingAll("TenonUnresolved", "Late");
    }

    private static Map<String, String> tools(String members) {
        return Map.of("shop/Tools.java", """
                package shop;
                import dev.tenon.annotation.*;
                import jakarta.validation.constraints.Max;
                import java.util.List;
                public class Tools { %s }
                """.formatted(members));
    }

    @SupportedAnnotationTypes("*")
    private static final class Slow extends AbstractProcessor {
        private int round;

        @Override
        public SourceVersion getSupportedSourceVersion() {
            return SourceVersion.latestSupported();
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
            round++;
            if (round == 1) {
                write("shop.Early", "package shop; class Early {}");
            } else if (round == 2) {
                write("shop.Late", LATE);
            }
            return false;
        }

        private void write(String name, String source) {
            try (Writer out = processingEnv.getFiler().createSourceFile(name).openWriter()) {
                out.write(source);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}

package dev.tenon.tests.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.tests.docs.Terminal.Result;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** Runs what was compiled from a guide's sources, and captures what it prints. */
record Programs(Path folder, List<Path> sources) {
    Result runMain(String mainClass, List<String> arguments) throws Exception {
        if (usesFiles()) {
            return runInOwnProcess(mainClass, arguments);
        }
        return runHere(loader -> loader.loadClass(mainClass)
                .getMethod("main", String[].class)
                .invoke(null, (Object) arguments.toArray(String[]::new)));
    }

    Result runTests() throws Exception {
        return runHere(loader -> {
            List<Method> tests = new ArrayList<>();
            for (Path source : sources) {
                String name = source.getFileName().toString().replace(".java", "");
                tests.addAll(AnnotationSupport.findAnnotatedMethods(
                        loader.loadClass("app." + name), Test.class, HierarchyTraversalMode.TOP_DOWN));
            }
            assertThat(tests).isNotEmpty();
            for (Method test : tests) {
                ReflectionSupport.invokeMethod(test, ReflectionSupport.newInstance(test.getDeclaringClass()));
            }
        });
    }

    /** Such a program needs the project as its working directory, which this JVM cannot give it. */
    private boolean usesFiles() throws IOException {
        for (Path source : sources) {
            if (Files.readString(source).contains("java.nio.file")) {
                return true;
            }
        }
        return false;
    }

    private Result runInOwnProcess(String mainClass, List<String> arguments) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = classes() + File.pathSeparator + System.getProperty("java.class.path");
        List<String> command = new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-cp", classPath, mainClass));
        command.addAll(arguments);
        return Terminal.start(folder, command);
    }

    private Result runHere(Program program) throws Exception {
        PrintStream original = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {classes().toUri().toURL()}, getClass().getClassLoader())) {
            System.setOut(new PrintStream(printed, true, UTF_8));
            program.run(loader);
        } finally {
            System.setOut(original);
        }
        return new Result(true, printed.toString(UTF_8));
    }

    private Path classes() {
        return folder.resolve("target/classes");
    }

    private interface Program {
        void run(ClassLoader loader) throws Exception;
    }
}

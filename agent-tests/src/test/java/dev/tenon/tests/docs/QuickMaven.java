package dev.tenon.tests.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.tenon.processor.TenonProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Does what the guides ask of Maven, without starting it. The tests' class path stands in for the pom's dependencies. */
final class QuickMaven implements Terminal {
    private static final Pattern COMPILER_ARGUMENT = Pattern.compile("<arg>(.*)</arg>");
    private static final Pattern UNDERSTOOD =
            Pattern.compile("-q|clean|compile|test|exec:java|-Dtenon\\.accept|-Dexec\\.(mainClass|args)=\\S+");

    @Override
    public Result mvn(Path folder, List<String> arguments) throws Exception {
        if (!arguments.stream().allMatch(UNDERSTOOD.asMatchPredicate())) {
            throw new IllegalArgumentException("Teach QuickMaven these arguments: " + arguments);
        }
        List<Path> sources = sources(folder);
        Result compiled = compile(folder, sources, arguments);
        if (!compiled.succeeded()) {
            return compiled;
        }
        Programs programs = new Programs(folder, sources);
        if (arguments.contains("test")) {
            return programs.runTests();
        }
        if (arguments.contains("exec:java")) {
            return programs.runMain(
                    property("exec.mainClass", arguments).orElseThrow(),
                    property("exec.args", arguments).stream().toList());
        }
        return compiled;
    }

    private static Optional<String> property(String name, List<String> arguments) {
        String prefix = "-D" + name + "=";
        return arguments.stream()
                .filter(argument -> argument.startsWith(prefix))
                .map(argument -> argument.substring(prefix.length()))
                .findFirst();
    }

    private static List<Path> sources(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("src"))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private static Result compile(Path folder, List<Path> sources, List<String> arguments) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, UTF_8)) {
            JavaCompiler.CompilationTask task = compiler.getTask(
                    null,
                    manager,
                    diagnostics,
                    options(folder, arguments),
                    null,
                    manager.getJavaFileObjectsFromPaths(sources));
            task.setProcessors(List.of(new TenonProcessor()));
            boolean succeeded = task.call();
            // Warnings count even under -q, so that no guide leaves one that it does not show.
            List<Diagnostic<? extends JavaFileObject>> problems = diagnostics.getDiagnostics().stream()
                    .filter(each -> each.getKind() != Diagnostic.Kind.NOTE)
                    .toList();
            boolean hidesAWarning = arguments.contains("-q") && !problems.isEmpty();
            return new Result(
                    succeeded && !hidesAWarning,
                    problems.stream().map(QuickMaven::asMavenPrints).collect(joining("\n")));
        }
    }

    private static List<String> options(Path folder, List<String> arguments) throws IOException {
        Path classes = Files.createDirectories(folder.resolve("target/classes"));
        Path generated = Files.createDirectories(folder.resolve("target/generated-sources/annotations"));
        List<String> options = new ArrayList<>(List.of(
                "-d", classes.toString(), "-s", generated.toString(), "-cp", System.getProperty("java.class.path")));
        COMPILER_ARGUMENT
                .matcher(Files.readString(folder.resolve("pom.xml")))
                .results()
                .forEach(match -> options.add(match.group(1).replace("${project.basedir}", folder.toString())));
        if (arguments.contains("-Dtenon.accept")) {
            options.add("-Atenon.accept");
        }
        return options;
    }

    private static String asMavenPrints(Diagnostic<? extends JavaFileObject> diagnostic) {
        String level = diagnostic.getKind() == Diagnostic.Kind.ERROR ? "[ERROR] " : "[WARNING] ";
        String message = diagnostic.getMessage(Locale.ROOT);
        if (diagnostic.getSource() == null) {
            return level + message;
        }
        String position = ":[" + diagnostic.getLineNumber() + "," + diagnostic.getColumnNumber() + "] ";
        return level + diagnostic.getSource().getName() + position + message;
    }
}

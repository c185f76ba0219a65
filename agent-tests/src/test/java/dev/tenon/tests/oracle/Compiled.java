package dev.tenon.tests.oracle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.processor.TenonProcessor;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Generated classes of the package {@code made}, compiled in one run, with the warnings that each of them got. */
final class Compiled implements AutoCloseable {
    private final URLClassLoader loader;
    private final List<Diagnostic<? extends JavaFileObject>> diagnostics;

    private Compiled(URLClassLoader loader, List<Diagnostic<? extends JavaFileObject>> diagnostics) {
        this.loader = loader;
        this.diagnostics = diagnostics;
    }

    /** One seed, or as many as {@code -Dtenon.oracle.seeds} asks for, from {@code -Dtenon.oracle.first} on. */
    static LongStream seeds() {
        long first = Long.getLong("tenon.oracle.first", 1);
        return LongStream.range(first, first + Long.getLong("tenon.oracle.seeds", 1));
    }

    /** Compiles sources, given by the simple names of their classes. An error fails the test. */
    static Compiled of(Path folder, String imports, Map<String, String> sources, String... settings)
            throws IOException {
        List<Path> files = new ArrayList<>();
        for (Map.Entry<String, String> source : sources.entrySet()) {
            Path file = folder.resolve(source.getKey() + ".java");
            files.add(Files.writeString(file, "package made;\n" + imports + source.getValue()));
        }
        Path classes = Files.createDirectories(folder.resolve("classes"));
        List<String> options = new ArrayList<>(List.of(settings));
        options.addAll(List.of(
                "-d", classes.toString(), "-cp", System.getProperty("java.class.path"), "-Xmaxwarns", "100000"));
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> collector = new DiagnosticCollector<>();
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, UTF_8)) {
            JavaCompiler.CompilationTask task = compiler.getTask(
                    null, manager, collector, options, null, manager.getJavaFileObjectsFromPaths(files));
            task.setProcessors(List.of(new TenonProcessor()));
            task.call();
        }
        assertThat(collector.getDiagnostics().stream()
                        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                        .map(Object::toString))
                .isEmpty();
        URL[] path = {classes.toUri().toURL()};
        return new Compiled(new URLClassLoader(path, Compiled.class.getClassLoader()), collector.getDiagnostics());
    }

    Class<?> type(String name) throws ClassNotFoundException {
        return loader.loadClass("made." + name);
    }

    /** The toolbox of a class whose tools are static. */
    Toolbox toolbox(String name) throws ReflectiveOperationException {
        return (Toolbox) type(name + "Toolbox").getMethod("of").invoke(null);
    }

    /** The processor's warnings on the file of this class. */
    List<String> warnings(String name) {
        return diagnostics.stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.WARNING && each.getSource() != null)
                .filter(each -> each.getSource().isNameCompatible(name, JavaFileObject.Kind.SOURCE))
                .map(each -> each.getMessage(Locale.ROOT))
                .filter(text -> text.startsWith("[Tenon"))
                .toList();
    }

    @Override
    public void close() throws IOException {
        loader.close();
    }
}

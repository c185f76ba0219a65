package dev.tenon.tests.libraries;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tenon.processor.TenonProcessor;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ResultWriter;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** A class {@code Shop} of static tools, compiled as a user's build would, with what the compiler said of it. */
final class Shop {
    static final ObjectMapper JACKSON = new ObjectMapper();

    private static final String PROCESSORS = String.join(
            ",",
            "lombok.launch.AnnotationProcessorHider$AnnotationProcessor",
            "lombok.launch.AnnotationProcessorHider$ClaimingProcessor",
            TenonProcessor.class.getName());
    private static final String HEAD = Stream.of(
                    "java.util.*",
                    "java.time.*",
                    "dev.tenon.annotation.*",
                    "dev.tenon.annotation.Converter",
                    "com.fasterxml.jackson.annotation.*",
                    "com.fasterxml.jackson.databind.annotation.*",
                    "jakarta.persistence.*",
                    "jakarta.validation.constraints.*",
                    "org.jspecify.annotations.Nullable",
                    "org.springframework.data.domain.*",
                    "org.springframework.http.*",
                    "org.springframework.web.bind.annotation.*",
                    "org.springframework.security.core.annotation.*",
                    "io.swagger.v3.oas.annotations.media.Schema",
                    "reactor.core.publisher.*")
            .map(name -> "import " + name + ";")
            .collect(Collectors.joining(" ", "package shop; ", " public class Shop {\n"));

    private final ClassLoader loader;
    private final List<Diagnostic<? extends JavaFileObject>> diagnostics;

    private Shop(ClassLoader loader, List<Diagnostic<? extends JavaFileObject>> diagnostics) {
        this.loader = loader;
        this.diagnostics = diagnostics;
    }

    static Shop compile(Path folder, String members, String... options) throws IOException {
        Path source = Files.writeString(folder.resolve("Shop.java"), HEAD + members + "}");
        Path classes = Files.createDirectories(folder.resolve("classes"));
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.addAll(List.of("-d", classes.toString(), "-cp", System.getProperty("java.class.path")));
        arguments.addAll(List.of("-processor", PROCESSORS));
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> collector = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            compiler.getTask(null, files, collector, arguments, null, files.getJavaFileObjects(source))
                    .call();
        }
        URL[] path = {classes.toUri().toURL()};
        return new Shop(new URLClassLoader(path, Shop.class.getClassLoader()), collector.getDiagnostics());
    }

    List<String> errors() {
        return messages(Diagnostic.Kind.ERROR);
    }

    /** The warnings whose trail starts at this tool. */
    List<String> warnings(String tool) {
        return messages(Diagnostic.Kind.WARNING).stream()
                .filter(text -> text.matches("(?s)\\[Tenon\\w+] " + tool + "\\b.*"))
                .toList();
    }

    private List<String> messages(Diagnostic.Kind kind) {
        return diagnostics.stream()
                .filter(each -> each.getKind() == kind)
                .map(each -> each.getMessage(Locale.ROOT))
                .toList();
    }

    Class<?> type(String name) throws ClassNotFoundException {
        assertThat(errors()).isEmpty();
        return loader.loadClass("shop." + name);
    }

    Toolbox tools() throws ReflectiveOperationException {
        return (Toolbox) type("ShopToolbox").getMethod("of").invoke(null);
    }

    Toolbox tools(ResultWriter writer) throws ReflectiveOperationException {
        Method factory = type("ShopToolbox").getMethod("of", ResultWriter.class);
        return (Toolbox) factory.invoke(null, writer);
    }

    JsonNode schema(String tool) throws ReflectiveOperationException, IOException {
        return JACKSON.readTree(tools(String::valueOf).only(tool).specs().get(0).schema());
    }

    /** The observation's case and text, as in {@code Success: 7}. */
    static String seen(Observation observation) {
        return observation.getClass().getSimpleName() + ": " + observation.text();
    }
}

package dev.tenon.tests.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.tests.support.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the samples in the Javadoc of the core, each in a package that is named for its class. */
@Tag("slow")
class JavadocSamplesTest {
    private static final List<String> MODULES = List.of("agent-annotations", "agent-runtime", "agent-eval");
    private static final Pattern SAMPLE = Pattern.compile("(?s)<pre>(?:\\{@code)?\\R(.*?)\\* }?</pre>");
    private static final String IMPORTS = DocsTest.IMPORTS + "import given.*;\nimport java.util.regex.Pattern;\n";

    /** The classes that the samples speak of and do not show. {@code Given} has such variables. */
    private static final Map<String, String> GIVEN = Map.of(
            "User",
            "public record User(String name) {}",
            "Priority",
            "public enum Priority { HIGH }",
            "Weather",
            "public class Weather { @Tool(\"d\") public void forecast(String city) {} }",
            "Bank",
            "public class Bank { @Tool(\"d\") public void pay(int euros) {} }",
            "Desk",
            "public class Desk { @Tool(\"d\") public void refund(int order) {} }",
            "Shop",
            "public class Shop { @Tool(\"d\") public Object refund(int euros) { return euros; } }",
            "HelpDesk",
            "public class HelpDesk { @Tool(\"d\") public void createTicket(String a, Priority p, @Nullable String b) {} }",
            "Given",
            """
            public class Given {
                public interface Ledger { List<String> since(int days); }
                public interface Browser { byte[] capture(); }
                public interface Outbox { void add(List<String> to, String body); }

                public Agent agent, researcher;
                public Toolbox tools, catalogue;
                public Model model;
                public Run run;
                public User user;
                public Shop service;
                public ObjectMapper mapper;
                public Ledger ledger;
                public Browser browser;
                public Outbox outbox;
            }""");

    @Test
    void eachOneCompiles(@TempDir Path folder) throws IOException {
        Map<String, String> sources = new HashMap<>();
        GIVEN.forEach((name, code) -> sources.put("given/" + name + ".java", "package given;\n" + IMPORTS + code));
        for (Path file : sourceFiles()) {
            List<String> samples = samplesIn(file);
            for (int i = 0; i < samples.size(); i++) {
                String name = file.getFileName().toString().replace(".java", "");
                add("in" + name + i, samples.get(i), sources);
            }
        }

        Path classes = Javac.compile(folder, sources);

        assertThat(List.of("inTool0/WeatherToolbox", "inMedia0/SampleToolbox", "inAgent1/Sample", "inEval0/Sample"))
                .allSatisfy(name -> assertThat(classes.resolve(name + ".class")).exists());
    }

    private static List<Path> sourceFiles() throws IOException {
        List<Path> found = new ArrayList<>();
        for (String module : MODULES) {
            try (Stream<Path> files = Files.walk(Page.ROOT.resolve(module).resolve("src/main/java"))) {
                files.filter(Files::isRegularFile).forEach(found::add);
            }
        }
        return found;
    }

    private static List<String> samplesIn(Path file) throws IOException {
        return SAMPLE.matcher(Files.readString(file))
                .results()
                .map(sample -> sample.group(1)
                        .replaceAll("(?m)^ *\\* ?", "")
                        .replace("&#64;", "@")
                        .replace("&lt;", "<")
                        .replace("&gt;", ">"))
                .toList();
    }

    /** A blank line before an unindented one parts a sample into types, tools and statements. */
    private static void add(String packageName, String sample, Map<String, String> sources) {
        String header = "package " + packageName + ";\n" + IMPORTS;
        StringBuilder tools = new StringBuilder();
        StringBuilder statements = new StringBuilder();
        for (String piece : sample.split("\\R\\R(?=\\S)", -1)) {
            Optional<String> type = new Block(packageName, "java", piece, null, false).typeName();
            if (type.isPresent()) {
                sources.put(packageName + "/" + type.get() + ".java", header + piece);
            } else if (piece.startsWith("@Tool")) {
                tools.append(piece).append('\n');
            } else {
                statements.append(piece).append('\n');
            }
        }
        sources.put(
                packageName + "/Sample.java",
                header + "class Sample extends Given {\n" + tools + "void show() throws Exception {\n" + statements
                        + "} }");
    }
}

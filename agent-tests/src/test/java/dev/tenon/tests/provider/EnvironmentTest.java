package dev.tenon.tests.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelRequest;
import dev.tenon.provider.Gemini;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.provider.OpenAi;
import dev.tenon.tests.support.LoopbackServer;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What only a JVM of its own can show: which variables are read, and that nothing keeps a program alive. */
@Tag("slow")
class EnvironmentTest {
    /** Asks once. Its arguments are the test's server and how the model learns of it. */
    static final class Program {
        private Program() {}

        public static void main(String[] args) {
            ModelBuilder model = args[1].equals("gemini") ? Gemini.content("m") : OpenAi.chat("m");
            if (args[1].equals("baseUrl")) {
                model.baseUrl(args[0]);
            } else {
                // Whatever URL the model chooses, the request can reach only the test's server.
                model.httpClient(Chat.divertedTo(args[0]));
            }
            Model built = model.build();
            try {
                System.out.println(built.complete(ModelRequest.of("Hi")).text());
            } catch (ModelException e) {
                System.out.println(e.kind() + " " + e.getMessage());
            }
            Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> !thread.isDaemon() && !thread.equals(Thread.currentThread()))
                    .forEach(thread -> System.out.println("Left behind: " + thread));
        }
    }

    private static String run(LoopbackServer server, String how, Map<String, String> variables) throws Exception {
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Program.class.getName(),
                server.url(),
                how);
        java.environment().keySet().removeIf(name -> name.matches("(OPENAI|GOOGLE|GEMINI)_.*"));
        java.environment().putAll(variables);
        Process process = java.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        try {
            assertThat(process.waitFor(50, TimeUnit.SECONDS))
                    .as("the program exits")
                    .isTrue();
            return new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void theVariablesGiveTheServerAndTheKey() throws Exception {
        try (LoopbackServer server = LoopbackServer.replying(Chat.HELLO)) {
            assertThat(run(
                            server,
                            "client",
                            Map.of("OPENAI_BASE_URL", server.url() + "/env", "OPENAI_API_KEY", "sk-env\n")))
                    .isEqualTo("Hello");
            assertThat(server.requests().get(0).path()).isEqualTo("/env/chat/completions");
            assertThat(server.requests().get(0).headers()).containsEntry("Authorization", "Bearer sk-env");
        }
    }

    @Test
    void theKeyOfTheEnvironmentNeverGoesToABaseUrlSetInCode() throws Exception {
        try (LoopbackServer server = LoopbackServer.replying(Chat.HELLO)) {
            assertThat(run(server, "baseUrl", Map.of("OPENAI_API_KEY", "sk-env")))
                    .isEqualTo("Hello");
            assertThat(server.requests().get(0).toString()).doesNotContain("sk-env", "Authorization");
        }
    }

    @Test
    void geminiTakesTheFirstOfItsKeysThatIsSetAndNamesThatOne() throws Exception {
        try (LoopbackServer server = LoopbackServer.replying(Chat.error(401, "No", ""))) {
            assertThat(run(
                            server,
                            "gemini",
                            Map.of(
                                    "GOOGLE_GEMINI_BASE_URL",
                                    server.url(),
                                    "GOOGLE_API_KEY",
                                    "first",
                                    "GEMINI_API_KEY",
                                    "second")))
                    .contains("set GOOGLE_API_KEY to");
            assertThat(run(
                            server,
                            "gemini",
                            Map.of("GOOGLE_GEMINI_BASE_URL", server.url(), "GEMINI_API_KEY", "second")))
                    .contains("set GEMINI_API_KEY to");
            assertThat(server.requests())
                    .extracting(request -> request.headers().get("x-goog-api-key"))
                    .containsExactly("first", "second");
        }
    }

    @Test
    void noKeyFailsTheRequestAndNamesTheVariable() throws Exception {
        try (LoopbackServer server = LoopbackServer.replying(Chat.HELLO)) {
            assertThat(run(server, "client", Map.of()))
                    .startsWith("AUTHENTICATION There is no API key")
                    .contains("set OPENAI_API_KEY");
            assertThat(server.requests()).isEmpty();
        }
    }
}

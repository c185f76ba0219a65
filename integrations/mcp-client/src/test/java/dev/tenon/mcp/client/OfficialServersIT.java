package dev.tenon.mcp.client;

import static dev.tenon.mcp.client.LoopbackServer.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenon.agent.Agent;
import dev.tenon.model.Model;
import dev.tenon.provider.OpenAi;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Drives npm's official servers from an agent, through the OpenAI client and a mock of its API. */
@Timeout(90)
class OfficialServersIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void filesystem(boolean strict) throws IOException {
        String path = "'path':'" + Files.writeString(folder.resolve("note.txt"), "Grüße") + "'";
        try (McpToolbox files = McpToolbox.stdio("node", Npm.server("filesystem"), folder.toString())
                .connect()) {
            assertThat(use(files, strict, "edit_file", "{" + path + ",'edits':[{'oldText':'Gr','newText':'F'}]}"))
                    .contains("+Füße");
            assertThat(use(files, strict, "read_text_file", "{" + path + "}")).isEqualTo("Füße");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void memory(boolean strict) {
        Map<String, String> file =
                Map.of("MEMORY_FILE_PATH", folder.resolve("memory.jsonl").toString());
        try (McpToolbox memory =
                McpToolbox.stdio(file, "node", Npm.server("memory")).connect()) {
            String oak = "{'entities':[{'name':'Oak','entityType':'tree','observations':['tall']}]}";
            assertThat(use(memory, strict, "create_entities", oak)).containsOnlyOnce("tall");
            assertThat(use(memory, strict, "read_graph", "{}")).containsOnlyOnce("tall");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everything(boolean strict) {
        try (McpToolbox tools =
                McpToolbox.stdio("node", Npm.server("everything")).connect()) {
            Agent agent = Agent.builder()
                    .model(ScriptedModel.builder().answer("Hello.").build())
                    .instructions(tools.instructions().orElse(""))
                    .tools(tools)
                    .build();
            assertThat(agent.run("Hello.").answer()).contains("Hello.");
            assertThat(tools.instructions().orElseThrow()).contains("Everything");

            assertThat(use(tools, strict, "get-sum", "{'a':2,'b':3}")).contains("5");
            assertThat(use(tools, strict, "get-resource-links", "{}")).contains("[resource: ");
            assertThat(use(tools, strict, "get-tiny-image", "{}")).contains("[image, not shown]");
            assertThat(use(tools, strict, "get-structured-content", "{'location':'Chicago'}"))
                    .containsOnlyOnce("humidity");

            List<String> progress = new CopyOnWriteArrayList<>();
            ToolContext context =
                    ToolContext.builder().onProgress(progress::add).build();
            tools.call("trigger-long-running-operation", "{\"duration\":0.1,\"steps\":2}", context);
            assertThat(progress).containsExactly("1 of 2", "2 of 2");
        }
    }

    @Test
    void aJvmExitsAndLeavesNoChild() throws IOException, InterruptedException {
        Path output = folder.resolve("output");
        Process jvm = new ProcessBuilder(WildServer.command(OfficialServersIT.class, folder.toString()))
                .redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            assertThat(jvm.waitFor(60, TimeUnit.SECONDS)).isTrue();
            assertThat(Files.readAllLines(output)).containsExactly("processes: 4", "left: 0");
        } finally {
            jvm.descendants().forEach(ProcessHandle::destroyForcibly);
            jvm.destroyForcibly();
        }
    }

    /** Closes all three servers. One is behind a shell, and has a timer that keeps it alive when its input ends. */
    public static void main(String[] args) {
        List<ProcessHandle> family;
        try (McpToolbox files = McpToolbox.stdio("node", Npm.server("filesystem"), args[0])
                        .connect();
                McpToolbox memory =
                        McpToolbox.stdio("node", Npm.server("memory")).connect();
                McpToolbox everything = McpToolbox.stdio("sh", "-c", "node \"$0\"; true", Npm.server("everything"))
                        .connect()) {
            assertThat(Toolbox.of(files, memory, everything).call("toggle-simulated-logging", "{}"))
                    .isInstanceOf(Observation.Success.class);
            family = ProcessHandle.current().descendants().toList();
        }
        System.out.println("processes: " + family.size());
        System.out.println(
                "left: " + family.stream().filter(StdioTest::isRunning).count());
    }

    /** Has a model make one call, and returns the result as that model is sent it. */
    private static String use(Toolbox tools, boolean strict, String name, String arguments) {
        try (LoopbackServer openAi = new LoopbackServer()) {
            URI base = openAi.route(
                    "/v1",
                    (exchange, request) -> LoopbackServer.send(
                            exchange, 200, "application/json", completion(request, strict, name, json(arguments))));
            Model model = OpenAi.chat("mock").baseUrl(base.toString()).apiKey("key").strict(strict).stream(false)
                    .maxRetries(0)
                    .build();
            String result = Agent.builder()
                    .model(model)
                    .tools(tools)
                    .build()
                    .run("Go.")
                    .answer()
                    .orElseThrow();
            assertThat(result).doesNotStartWith("Error");
            return result;
        }
    }

    /** Under strict, sends null for each key that the offered schema requires and the call leaves out. */
    private static String completion(JsonNode request, boolean strict, String name, String arguments) {
        JsonNode last = request.get("messages").get(request.get("messages").size() - 1);
        ObjectNode message = ExactJson.object().put("role", "assistant");
        if (last.get("role").asText().equals("tool")) {
            message.set("content", last.get("content"));
        } else {
            JsonNode offered = request.get("tools").findValues("function").stream()
                    .filter(function -> function.get("name").asText().equals(name))
                    .findFirst()
                    .orElseThrow();
            assertThat(offered.path("strict").asBoolean()).isEqualTo(strict);
            ObjectNode filled = (ObjectNode) ExactJson.parse(arguments);
            offered.at("/parameters/required").forEach(key -> filled.putIfAbsent(key.asText(), filled.nullNode()));
            ObjectNode call =
                    message.putArray("tool_calls").addObject().put("id", "c1").put("type", "function");
            call.putObject("function").put("name", name).put("arguments", filled.toString());
        }
        return "{\"choices\":[{\"index\":0,\"finish_reason\":\"stop\",\"message\":" + message + "}]}";
    }
}

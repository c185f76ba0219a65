package dev.tenon.mcp.server;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The official TypeScript client and the conformance suite. The suite 50-mcp-server installs them and runs this. */
@Timeout(120)
class NodeClientsIT {
    private static final String SCHEMA = """
            {"$schema": "https://json-schema.org/draft/2020-12/schema", "type": "object",
             "$defs": {"address": {"type": "object", "properties": {"city": {"type": "string"}}}},
             "properties": {"address": {"$ref": "#/$defs/address"}}, "additionalProperties": false}""";

    @TempDir
    Path folder;

    @Test
    void typeScriptClientUsesBothTransports() throws Exception {
        try (McpHttpEndpoint endpoint = HelpDeskServer.server().serveHttp(0)) {
            List<String> arguments = new ArrayList<>(List.of(
                    Path.of("src/test/node/client.cjs").toAbsolutePath().toString(),
                    endpoint.uri().toString()));
            arguments.addAll(Fixtures.command(HelpDeskServer.class));
            assertThat(node(arguments)).contains("http passed", "stdio passed");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "server-initialize",
                "ping",
                "tools-list",
                "tools-call-simple-text",
                "tools-call-error",
                "tools-call-image",
                "tools-call-audio",
                "tools-call-embedded-resource",
                "tools-call-mixed-content",
                "tools-call-with-logging",
                "tools-call-with-progress",
                "tools-call-sampling",
                "tools-call-elicitation",
                "logging-set-level",
                "json-schema-2020-12",
                "dns-rebinding-protection"
            })
    void conforms(String scenario) throws Exception {
        ToolSpec drafted = ToolSpec.builder("json_schema_2020_12_tool", "Has definitions.", SCHEMA)
                .build();
        Toolbox tools = Toolbox.of(
                ConformanceToolbox.of(), Toolbox.of(drafted, (arguments, context) -> new Observation.Success("Done.")));
        try (McpHttpEndpoint endpoint =
                McpToolServer.builder("conformance", "1", tools).build().serveHttp(0)) {
            String suite = System.getenv("NODE_PATH") + "/.bin/conformance";
            assertThat(node(List.of(suite, "server", "--url", endpoint.uri().toString(), "--scenario", scenario)))
                    .containsPattern("Passed: ([1-9]\\d*)/\\1, 0 failed");
        }
    }

    private String node(List<String> arguments) throws Exception {
        List<String> command = new ArrayList<>(arguments);
        command.add(0, requireNonNull(System.getenv("TENON_NODE"), "Run this with .ci/run 50-mcp-server."));
        Path log = folder.resolve("log");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            int status = process.waitFor();
            String output = Files.readString(log);
            assertThat(status).as(output).isZero();
            return output;
        } finally {
            process.destroy();
        }
    }
}

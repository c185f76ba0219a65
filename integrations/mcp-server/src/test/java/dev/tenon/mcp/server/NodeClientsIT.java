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
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The official TypeScript client and the conformance suite. The suite 50-mcp-server installs them and runs this. */
@Timeout(120)
class NodeClientsIT {
    private static final String SCHEMA = """
            {"$schema": "https://json-schema.org/draft/2020-12/schema", "type": "object",
             "$defs": {"address": {"$anchor": "addressDef", "type": "object", "properties": {"city": {"type": "string"}}}},
             "properties": {"address": {"$ref": "#/$defs/address"}, "phone": {"type": "string"}},
             "allOf": [{"anyOf": [{"required": ["address"]}, {"required": ["phone"]}]}],
             "if": {"required": ["phone"]}, "then": {"maxProperties": 1}, "else": {"required": ["address"]},
             "additionalProperties": false}""";

    private static final String MIRRORED = """
            {"type": "object", "properties": {"region": {"type": "string", "x-mcp-header": "Region"}}}""";

    private static final String CLIENT =
            Path.of("src/test/node/client.cjs").toAbsolutePath().toString();

    private static final Pattern PASSED = Pattern.compile("([a-z0-9-]+): [1-9]\\d* passed, 0 failed");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"2026-07-28", "2025-11-25"})
    void typeScriptClientOverStdio(String revision) throws Exception {
        List<String> arguments = new ArrayList<>(List.of(CLIENT, revision, "stdio"));
        arguments.addAll(Fixtures.command(Studio.class));
        assertThat(node(arguments)).endsWith("Every check passed.\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2026-07-28", "2025-11-25"})
    void typeScriptClientOverHttp(String revision) throws Exception {
        try (McpHttpEndpoint endpoint = new Studio().server().build().serveHttp(0)) {
            assertThat(node(List.of(CLIENT, revision, "http", endpoint.uri().toString())))
                    .endsWith("Every check passed.\n");
        }
    }

    @Test
    void twoInstancesServeOneTypeScriptClientByTurns() throws Exception {
        Studio studio = new Studio();
        try (McpHttpEndpoint first = studio.server().build().serveHttp(0);
                McpHttpEndpoint second = studio.server().build().serveHttp(0)) {
            assertThat(node(List.of(
                            CLIENT,
                            "2026-07-28",
                            "http",
                            first.uri().toString(),
                            second.uri().toString())))
                    .endsWith("Every check passed.\n");
        }
    }

    /** One run of the suite, as it starts slowly. It also tries resources and prompts, which a toolbox does not have. */
    @ParameterizedTest
    @CsvSource({
        "2025-11-25, 11, server-initialize server-session-lifecycle ping logging-set-level",
        "2026-07-28, 8, http-header-validation http-custom-header-server-validation"
    })
    void conforms(String revision, int toolScenarios, String others) throws Exception {
        ToolSpec drafted = ToolSpec.builder("json_schema_2020_12_tool", "Has definitions.", SCHEMA)
                .build();
        ToolSpec routed = ToolSpec.builder("routed", "Has an argument that is also a header.", MIRRORED)
                .build();
        Observation done = new Observation.Success("Done.");
        Toolbox tools = Toolbox.of(
                ConformanceToolbox.of(),
                Toolbox.of(drafted, (arguments, context) -> done),
                Toolbox.of(routed, (arguments, context) -> done));
        try (McpHttpEndpoint endpoint =
                McpToolServer.builder("conformance", "1", tools).build().serveHttp(0)) {
            String suite = System.getenv("NODE_PATH") + "/.bin/conformance";
            String url = endpoint.uri().toString();
            String report = node(List.of(suite, "server", "--url", url, "--spec-version", revision, "--suite", "all"));
            List<String> passed =
                    PASSED.matcher(report).results().map(line -> line.group(1)).toList();
            assertThat(passed)
                    .as(report)
                    .contains("json-schema-2020-12", "dns-rebinding-protection")
                    .contains(others.split(" "))
                    .filteredOn(name -> name.startsWith("tools-"))
                    .hasSize(toolScenarios);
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
            process.waitFor();
            return Files.readString(log);
        } finally {
            process.destroy();
        }
    }
}

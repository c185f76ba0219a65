package dev.tenon.mcp.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;

/** The packages that .ci/suites/52-mcp-client installs. */
final class Npm {
    private Npm() {}

    static Path folder() {
        String folder = System.getenv("TENON_MCP_PACKAGES");
        assertThat(folder)
                .as("TENON_MCP_PACKAGES, the folder that holds node_modules")
                .isNotNull();
        return Path.of(folder);
    }

    static String server(String name) {
        return folder().resolve("node_modules/@modelcontextprotocol/server-" + name + "/dist/index.js")
                .toString();
    }
}

package dev.tenon.mcp.server;

import dev.tenon.examples.helpdesk.HelpDesk;
import dev.tenon.examples.helpdesk.HelpDeskToolbox;
import dev.tenon.tool.Toolbox;

/** The manual's server. */
final class HelpDeskServer {
    private HelpDeskServer() {}

    static McpToolServer server() {
        Toolbox tools = HelpDeskToolbox.of(new HelpDesk());
        McpToolServer server = McpToolServer.builder("help-desk", "1.0", tools).build();
        return server;
    }

    public static void main(String[] args) {
        McpToolServer server = server();
        server.serveStdio();
    }
}

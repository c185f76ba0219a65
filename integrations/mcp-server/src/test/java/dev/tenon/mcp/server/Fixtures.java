package dev.tenon.mcp.server;

import dev.tenon.tool.Observation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Tools for tests, and a program that serves them on stdio. */
final class Fixtures {
    static final String OBJECT = "{\"type\":\"object\"}";

    private static final String EXACT =
            "{\"a\":0.12345678901234567890123450,\"b\":123456789012345678901234567890,\"c\":\"é日本\",\"d\":null}";
    static final String ECHO =
            "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"tools/call\",\"params\":{\"name\":\"echo\",\"arguments\":"
                    + EXACT + "}}";
    static final String ECHOED = EXACT.replace("\"", "\\\"");

    private Fixtures() {}

    /** Prints its arguments, and returns them. */
    static Toolbox echo() {
        return Toolbox.of(ToolSpec.builder("echo", "Echoes.", OBJECT).build(), (arguments, context) -> {
            System.out.println("noise");
            return new Observation.Success(arguments);
        });
    }

    private static Toolbox paying() {
        return Toolbox.of(
                ToolSpec.builder("pay", "Pays.", OBJECT).approval(true).build(), (arguments, context) -> {
                    System.out.println("paid");
                    return new Observation.Success("Paid.");
                });
    }

    private static boolean approveOnceCancelled(PreparedCall call, ToolContext context) {
        CompletableFuture<Boolean> cancelled = new CompletableFuture<>();
        context.cancellation().onCancel(() -> cancelled.complete(true));
        return cancelled.join();
    }

    static List<String> command(Class<?> main) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return List.of(java, "-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path"), main.getName());
    }

    public static void main(String[] args) {
        McpToolServer.builder("echo", "1", Toolbox.of(echo(), paying(), ConformanceToolbox.of()))
                .approver(Fixtures::approveOnceCancelled)
                .build()
                .serveStdio();
    }
}

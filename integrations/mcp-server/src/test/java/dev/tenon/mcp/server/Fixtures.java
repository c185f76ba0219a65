package dev.tenon.mcp.server;

import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.nio.file.Path;
import java.util.List;

/** Tools for tests, and a program that serves them on stdio. */
final class Fixtures {
    static final String OBJECT = "{\"type\":\"object\"}";

    private Fixtures() {}

    /** Prints its arguments, and returns them. */
    static Toolbox echo() {
        return Toolbox.of(ToolSpec.builder("echo", "Echoes.", OBJECT).build(), (arguments, context) -> {
            System.out.println("noise");
            return new Observation.Success(arguments);
        });
    }

    static Toolbox answering(String name, String schema, Observation answer) {
        return Toolbox.of(
                ToolSpec.builder(name, "Gives a fixed answer.", schema).build(), (arguments, context) -> answer);
    }

    static List<String> command(Class<?> main) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return List.of(java, "-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path"), main.getName());
    }

    public static void main(String[] args) {
        McpToolServer.builder("echo", "1", echo()).build().serveStdio();
    }
}

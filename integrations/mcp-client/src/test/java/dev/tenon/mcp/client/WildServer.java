package dev.tenon.mcp.client;

import static dev.tenon.mcp.client.LoopbackServer.answer;
import static dev.tenon.mcp.client.LoopbackServer.json;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A stdio server of an earlier revision, with the bad habits that its arguments name. */
final class WildServer {
    private static final PrintStream OUT = new PrintStream(System.out, true, UTF_8);

    private WildServer() {}

    /** Returns the command for a JVM on the tests' class path. */
    static List<String> command(Class<?> main, String... arguments) {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dfile.encoding=US-ASCII",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        words.addAll(List.of(arguments));
        return words;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> habits = List.of(args);
        if (habits.contains("broken")) {
            System.err.print("noise\n".repeat(5000) + "Cannot log in with " + System.getenv("TOKEN"));
            System.exit(3);
        }
        if (habits.contains("stubborn")) {
            Runtime.getRuntime().addShutdownHook(new Thread(WildServer::linger));
        }
        OUT.println("\uFEFFWild server 1.0 \u001b[32mready");
        List<String> heard = new ArrayList<>();
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            JsonNode request = ExactJson.parse(line);
            String method = request.path("method").asText("answer");
            heard.add(method);
            if (method.equals("server/discover") && habits.contains("touchy")) {
                return;
            }
            if (request.has("id")
                    && request.has("method")
                    && !(method.equals("server/discover") && habits.contains("mute"))) {
                OUT.println(line);
                OUT.println(json("{'level':'debug','id':" + request.get("id") + ",'result':{}}\n\n42\n[info] {"));
                reply(request, heard);
            }
        }
    }

    private static void reply(JsonNode request, List<String> heard) {
        String result = switch (request.at("/params/name")
                .asText(request.get("method").asText())) {
            case "initialize" -> "{'protocolVersion':'2024-11-05'}";
            case "tools/list" ->
                "{'tools':[{'name':'greet'},{'name':'pid'},{'name':'heard'},{'name':'large'},{'name':'nan'},{'name':'hang'},{'name':'spawn'}]}";
            case "greet" -> "{'structuredContent':['Grüße'," + request.at("/params/arguments/to") + "]}";
            case "pid" -> "{'structuredContent':" + ProcessHandle.current().pid() + "}";
            case "spawn" -> "{'structuredContent':" + spawn() + "}";
            case "heard" -> "{'structuredContent':" + ExactJson.write(heard) + "}";
            case "large" -> "{'structuredContent':{'id':0,'text':'" + "x".repeat(25 << 20) + "'}}";
            default -> "{}";
        };
        switch (request.at("/params/name").asText()) {
            case "hang" -> OUT.println(json("{'jsonrpc':'2.0','id':'p','method':'ping'}"));
            case "nan" -> OUT.println(json("{'jsonrpc':'2.0','id':" + request.get("id") + ",'result':{'a':NaN}}"));
            case "greet" -> OUT.print("working... {a: 1} {\"b\": 2} " + answer(request, result) + "\r\n");
            default -> OUT.println(answer(request, result));
        }
    }

    private static long spawn() {
        try {
            return new ProcessBuilder("sleep", "60").start().pid();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void linger() {
        try {
            Thread.sleep(60_000);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

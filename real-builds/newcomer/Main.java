package app;

import com.sun.net.httpserver.HttpServer;
import dev.tenon.agent.Agent;
import dev.tenon.annotation.Tool;
import dev.tenon.provider.OpenAi;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Runs an agent over HTTP with a tool on a worker thread, and returns from main. No thread of Tenon's may hold it up. */
public class Main {
    private static final String CALL =
            "\"tool_calls\":[{\"id\":\"1\",\"function\":{\"name\":\"greet\",\"arguments\":\"{}\"}}]";

    /** Greets someone. */
    @Tool(timeoutMillis = 60_000, finishes = true)
    static String greet(@Nullable String name) {
        return "Hello, " + (name == null ? "newcomer" : name) + ".";
    }

    public static void main(String[] arguments) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", exchange -> {
            byte[] reply = ("{\"choices\":[{\"message\":{" + CALL + "}}]}").getBytes(StandardCharsets.UTF_8);
            exchange.getRequestBody().readAllBytes();
            exchange.getResponseHeaders().add("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, reply.length);
            exchange.getResponseBody().write(reply);
            exchange.close();
        });
        server.start();
        String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
        Agent agent = Agent.builder()
                .model(OpenAi.chat("any").baseUrl(url).build())
                .tools(MainToolbox.of())
                .build();
        String answer = agent.run("Greet me.").answerOrThrow();
        server.stop(0);
        System.out.println(answer);
    }
}

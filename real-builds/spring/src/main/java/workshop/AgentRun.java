package workshop;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.provider.OpenAi;
import dev.tenon.tool.ContextKey;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.net.InetSocketAddress;

/** Runs an agent over HTTP, on the Jackson and the Kotlin library that Spring Boot chose. */
final class AgentRun {
    private static final String CALL =
            "\"tool_calls\":[{\"id\":\"1\",\"function\":{\"name\":\"me\",\"arguments\":\"{}\"}}]";
    private static final String ANSWER = "\"content\":\"You have a tourer.\"";

    private AgentRun() {}

    static String answer(Toolbox tools, Login login) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", AgentRun::reply);
        server.start();
        try {
            String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
            Agent agent = Agent.builder()
                    .model(OpenAi.chat("any").baseUrl(url).build())
                    .tools(tools)
                    .build();
            RunOptions options =
                    RunOptions.builder().value(ContextKey.of(Login.class), login).build();
            return agent.run("Which bike is mine?", options).answerOrThrow();
        } finally {
            server.stop(0);
        }
    }

    /** Answers only when the tool's result has arrived. */
    private static void reply(HttpExchange exchange) throws IOException {
        boolean hasResult = new String(exchange.getRequestBody().readAllBytes(), UTF_8).contains("tourer");
        byte[] reply = ("{\"choices\":[{\"message\":{" + (hasResult ? ANSWER : CALL) + "}}]}").getBytes(UTF_8);
        exchange.getResponseHeaders().add("Content-Type", "application/json");
        exchange.sendResponseHeaders(200, reply.length);
        exchange.getResponseBody().write(reply);
        exchange.close();
    }
}

package dev.tenon.mcp.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** An awkward MCP server. Its second page points to itself, or with {@code endless} always to a new one. */
final class FakeServer {
    private static final ObjectMapper JSON = new ObjectMapper();

    private FakeServer() {}

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = in.readLine(); line != null && !line.contains("\"die\""); line = in.readLine()) {
            String reply = reply(line, args.length > 0);
            if (!reply.isEmpty()) {
                System.out.write((reply + "\n").getBytes(StandardCharsets.UTF_8));
                System.out.flush();
            }
        }
    }

    static String reply(String line, boolean endless) throws IOException {
        JsonNode request = JSON.readTree(line);
        JsonNode params = request.path("params");
        String name = params.path("name").asText();
        if (!request.has("id") || name.equals("hang")) {
            return "";
        }
        String result = switch (request.path("method").asText()) {
            case "initialize" ->
                "{'protocolVersion':'2025-06-18','capabilities':{'tools':{}},'serverInfo':{'name':'f','version':'1'}}";
            case "tools/list" ->
                params.has("cursor")
                        ? page(
                                endless ? request.get("id").asText() : "2",
                                "a_b",
                                "fail",
                                "hang",
                                "die",
                                "env",
                                "refuse")
                        : page("2", "echo", "a.b", "9 lives");
            default ->
                switch (name) {
                    case "echo" -> "{'content':[],'structuredContent':" + line + "}";
                    case "fail" -> "{'isError':true,'content':[{'type':'text','text':'No such file.'}]}";
                    case "env" ->
                        "{'content':[{'type':'text','text':'" + System.getenv().keySet() + "'}]}";
                    default ->
                        "{'content':[{'type':'text','text':'" + name
                                + "'},{'type':'image','data':'AA==','mimeType':'image/png'}]}";
                };
        };
        String body = name.equals("refuse") ? "'error':{'code':-32602,'message':'Give a path.'}" : "'result':" + result;
        return ("{'jsonrpc':'2.0','id':" + request.get("id") + "," + body + "}").replace('\'', '"');
    }

    private static String page(String next, String... names) {
        List<String> tools = new ArrayList<>();
        for (String name : names) {
            tools.add("{'name':'" + name + "','inputSchema':{'type':'object'},'annotations':{'readOnlyHint':true}}");
        }
        return "{'nextCursor':'" + next + "','tools':" + tools + "}";
    }
}

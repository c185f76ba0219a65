package dev.tenon.examples.boot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls the service over HTTP as one user of one tenant. */
record ShopClient(int port, String tenant, String user) {
    static final JsonMapper JSON = new JsonMapper();
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    record Reply(int status, String body) {
        JsonNode json() {
            return JSON.readTree(body);
        }

        List<JsonNode> events(String name) {
            return Pattern.compile("event: " + name + "\ndata: ([^\n]*)\n\n")
                    .matcher(body)
                    .results()
                    .map(event -> JSON.readTree(event.group(1)))
                    .toList();
        }

        JsonNode end() {
            assertThat(events("end")).as(body).hasSize(1);
            return events("end").get(0);
        }
    }

    Reply get(String path) throws Exception {
        return send(request(path));
    }

    Reply say(String path, String text) throws Exception {
        return post(path, Map.of("text", text));
    }

    Reply post(String path, Map<String, ?> body) throws Exception {
        return send(request(path).POST(HttpRequest.BodyPublishers.ofString(JSON.writeValueAsString(body))));
    }

    /** Posts as the courier, who is no user of any tenant. */
    Reply webhook(String reference, String text) throws Exception {
        return send(HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/webhooks/courier"))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(
                        JSON.writeValueAsString(Map.of("reference", reference, "text", text)))));
    }

    /** Starts a conversation on a socket that the test can close at any point. */
    Socket open(String path, String text) throws IOException {
        String body = JSON.writeValueAsString(Map.of("text", text));
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.getOutputStream()
                .write(String.join(
                                "\r\n",
                                "POST /conversations/" + path + " HTTP/1.1",
                                "Host: localhost",
                                "X-Tenant: " + tenant,
                                "X-User: " + user,
                                "Content-Type: application/json",
                                "Content-Length: " + body.length(),
                                "",
                                body)
                        .getBytes(UTF_8));
        socket.setSoTimeout(30_000);
        return socket;
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/conversations/" + path))
                .headers("X-Tenant", tenant, "X-User", user, "Content-Type", "application/json");
    }

    private static Reply send(HttpRequest.Builder request) throws Exception {
        HttpResponse<String> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
        return new Reply(response.statusCode(), response.body());
    }
}

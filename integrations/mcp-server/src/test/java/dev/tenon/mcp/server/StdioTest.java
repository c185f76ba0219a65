package dev.tenon.mcp.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The protocol on a real process's standard streams, line by line. */
@Timeout(120)
class StdioTest {
    private static final String INITIALIZE = request(
            0,
            "initialize",
            "{'protocolVersion':'2025-06-18','capabilities':{'elicitation':{}},'clientInfo':{'name':'t','version':'1'}}");

    private static final String META =
            "'_meta':{'io.modelcontextprotocol/protocolVersion':'2026-07-28','io.modelcontextprotocol/clientCapabilities':{}}";

    @TempDir
    Path folder;

    @Test
    void carriesOnlyProtocolKeepsDigitsAndOutlivesBadLines() throws Exception {
        List<String> replies = serve(
                request(5, "ping", "{}"),
                request(6, "tools/list", "{}"),
                INITIALIZE,
                "{oops",
                "",
                "x".repeat((4 << 20) + 1),
                "{\"jsonrpc\":\"2.0\",\"id\":9,\"result\":{}}",
                request(2, "nope", "{}"),
                Fixtures.ECHO);
        assertThat(replies).hasSize(7).allMatch(line -> line.startsWith("{\"jsonrpc\""));
        assertThat(String.join("\n", replies))
                .contains("\"id\":5,\"result\":{}", "Send initialize first", "not a JSON-RPC message")
                .contains("longer than 4 MiB", "-32601", Fixtures.ECHOED);
        assertThat(folder.resolve("err")).content().contains("noise");
    }

    @Test
    void aCallThatIsCancelledBeforeItsApprovalNeitherRunsNorGetsAReply() throws Exception {
        List<String> replies = serve(
                INITIALIZE,
                request(1, "tools/call", "{'name':'pay'}"),
                "{\"jsonrpc\":\"2.0\",\"method\":\"notifications/cancelled\",\"params\":{\"requestId\":1}}");
        assertThat(replies).singleElement().asString().contains("serverInfo");
        assertThat(folder.resolve("err")).content().doesNotContain("paid");
    }

    @Test
    void aQuestionToAClientThatLeftFailsItsCall() throws Exception {
        List<String> replies = serve(
                INITIALIZE, request(1, "tools/call", "{'name':'test_elicitation','arguments':{'message':'Who?'}}"));
        assertThat(replies).hasSize(3);
        assertThat(replies.get(1)).contains("elicitation/create", "Who?");
        assertThat(replies.get(2)).contains("\"id\":1", "\"isError\":true");
    }

    @Test
    void servesTheCurrentRevisionWithNoHandshakeAndBesideASession() throws Exception {
        List<String> replies = serve(
                request(7, "server/discover", "{" + META + "}"),
                Fixtures.ECHO.replace("\"name\"", META.replace('\'', '"') + ",\"name\""),
                request(8, "tools/list", "{" + META.replace("2026-07-28", "2099-01-01") + "}"),
                INITIALIZE,
                request(9, "tools/call", "{'name':'test_simple_text'}"));
        assertThat(replies).hasSize(5);
        assertThat(String.join("\n", replies))
                .contains("\"supportedVersions\":[\"2026-07-28\"]", Fixtures.ECHOED, "-32022", "Some text.");
    }

    @Test
    void aCancelledCallOfTheCurrentRevisionNeitherRunsNorGetsAReply() throws Exception {
        List<String> replies = serve(
                request(1, "tools/call", "{'name':'pay'," + META + "}"),
                "{\"jsonrpc\":\"2.0\",\"method\":\"notifications/cancelled\",\"params\":{\"requestId\":1}}");
        assertThat(replies).isEmpty();
        assertThat(folder.resolve("err")).content().doesNotContain("paid");
    }

    private static String request(int id, String method, String params) {
        return "{'jsonrpc':'2.0','id':%d,'method':'%s','params':%s}"
                .formatted(id, method, params)
                .replace('\'', '"');
    }

    private List<String> serve(String... lines) throws Exception {
        Path out = folder.resolve("out");
        Process process = new ProcessBuilder(Fixtures.command(Fixtures.class))
                .redirectInput(Files.write(folder.resolve("in"), List.of(lines)).toFile())
                .redirectOutput(out.toFile())
                .redirectError(folder.resolve("err").toFile())
                .start();
        try {
            assertThat(process.waitFor()).isZero();
        } finally {
            process.destroy();
        }
        return Files.readAllLines(out);
    }
}

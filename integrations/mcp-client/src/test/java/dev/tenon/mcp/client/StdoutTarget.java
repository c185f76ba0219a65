package dev.tenon.mcp.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.tool.Observation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What the script {@code agent-tests/fuzz} runs as {@code mcp-lines}. The input is a child's stdout. */
public final class StdoutTarget implements Stdout.Listener {
    static final List<String> SEEDS = Stream.of(
                    """
                    Starting.{'jsonrpc':'2.0','id':1,'result':{'content':[{'type':'text','text':'Is {\\'n\\':1.50}'}],'structuredContent':{'n':1.5}}}\r
                    {'jsonrpc':'2.0','id':'a','method':'ping'}
                    {'jsonrpc':'2.0','id':2,'result':{'content':[
                    """,
                    """
                    {'jsonrpc':'2.0','id':3,'result':{'content':[{'type':'image','mimeType':'image/png','data':'AQI='},\
                    {'type':'resource','resource':{'uri':'urn:a','mimeType':'application/pdf','blob':'AQ=='}},\
                    {'type':'resource_link','uri':'urn:b'}],'structuredContent':{'scans':['AQI=',1e9]}}}
                    {'jsonrpc':'2.0','id':4.0,'error':{'code':-32602,'message':'No.'}}
                    """,
                    "{'jsonrpc':'2.0','id':5,'result':{'structuredContent':" + "[".repeat(990) + "]".repeat(990) + "}}",
                    "{'jsonrpc':'2.0','result':{},'id':1e99999999999}")
            .map(seed -> seed.replace('\'', '"'))
            .toList();

    private StdoutTarget() {}

    /** Returns what a model would read of each result. */
    static List<Observation> read(byte[] stdout) throws IOException {
        List<Observation> results = new ArrayList<>();
        try (InputStream messages =
                new Stdout(new ByteArrayInputStream(stdout), new HiddenValues(List.of()), new StdoutTarget())) {
            for (String line : new String(messages.readAllBytes(), UTF_8).split("\n", -1)) {
                JsonNode result = ExactJson.parse(line).path("result");
                if (result.isObject()) {
                    ResultContent content = new ResultContent(result, true);
                    results.add(new Observation.Success(content.text(), content.media()));
                }
            }
        }
        return results;
    }

    /** Called by Jazzer. */
    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        read(input);
    }

    /** Writes the seeds into a folder. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        for (int i = 0; i < SEEDS.size(); i++) {
            Files.writeString(folder.resolve("seed-" + i), SEEDS.get(i));
        }
    }

    @Override
    public void onRequest(Object id, String method) {}

    @Override
    public void onLostAnswer(Object id, Failure why) {}

    @Override
    public void onEnd() {}
}

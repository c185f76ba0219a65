package dev.tenon.mcp.client;

import static dev.tenon.mcp.client.LoopbackServer.json;
import static dev.tenon.mcp.client.LoopbackServer.result;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultsTest {
    private static final String IMAGE = "{'type':'image','mimeType':'image/png','data':'AQID'}";

    /** T(x) stands for a block of text, I for an image, and a slash between spaces for a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            T(Found 2.) | {'ids':[1,2]} | Found 2. / {'ids':[1,2]}
            T({ \\'b\\': 2.0, \\'a\\': 1 }) | {'a':1,'b':2} | { 'b': 2.0, 'a': 1 }
            T(Got {\\'a\\':1}.) | {'a':1} | Got {'a':1}.
            T(words) | {'content':'words'} | words
            T([1, 2]) | {'result':[1,2]} | [1, 2]
            T(a),T(b) | {'result':['a','b']} | a / b
            T(words) | {'content':'words','lines':1} | {'content':'words','lines':1}
            T(Two.) | [1,2] | Two. / [1,2]
            I | {'content':[I]} | [image, not shown]
            I | {'png':'AQID','width':1} | [image, not shown] / {'png':'[not shown]','width':1}
            {'type':'hologram','data':'AQID'},T(after) | null | [hologram, not shown] / after
            {'type':'resource','resource':{'uri':'a:b','blob':'AQID'}} | null | [binary resource, not shown: a:b]
            {'type':'resource','resource':{'uri':'a:b','text':'inside'}} | null | inside
            {'type':'resource_link','uri':'a:b'} | null | [resource: a:b]
            `` | null | Done.
            """)
    void givesEachThingOnce(String blocks, String structured, String expected) {
        String result = ("{'content':[" + blocks + "],'structuredContent':" + structured + "}")
                .replaceAll("T\\((.*?)\\)", "{'type':'text','text':'$1'}")
                .replaceAll("\\bI\\b", IMAGE);
        assertThat(call(result, false))
                .isEqualTo(new Observation.Success(json(expected).replace(" / ", "\n")));
    }

    @Test
    void aTextThatRepeatsAnImageLosesItsBase64() {
        String base64 = "AQID".repeat(50);
        String blocks = IMAGE.replace("AQID", base64) + ",{'type':'text','text':'{\\'png\\':\\'" + base64 + "\\'}'}";
        Observation seen = call("{'content':[" + blocks + "],'structuredContent':{'png':'" + base64 + "'}}", false);

        assertThat(seen.text()).isEqualTo(json("[image, not shown]\n{'png':'[not shown]'}"));
    }

    @Test
    void givesMediaWhenAsked() {
        String blob = "{'type':'resource','resource':{'uri':'a:b','mimeType':'application/pdf','blob':'BA=='}}";
        String broken = "{'type':'audio','mimeType':'audio/wav','data':'*'}";
        Observation seen = call("{'content':[" + String.join(",", IMAGE, blob, broken) + "]}", true);

        assertThat(seen.media())
                .containsExactly(
                        Media.of("image/png", new byte[] {1, 2, 3}), Media.of("application/pdf", new byte[] {4}));
        assertThat(seen.text()).isEqualTo("[image/png, 3 B]\n[application/pdf, 1 B]\n[audio, not shown]");
    }

    @Test
    void anAnswerThatIsNoResultIsNoSuccess() {
        assertThat(call("{'resultType':'task'}", false)).isInstanceOf(Observation.Interrupted.class);
        assertThat(call("7", false)).isInstanceOf(Observation.Interrupted.class);
        assertThat(call("{'resultType':'input_required','requestState':'x'}", false))
                .isInstanceOf(Observation.Failed.class);
    }

    private static Observation call(String result, boolean media) {
        try (LoopbackServer server = new LoopbackServer();
                McpToolbox tools = server.client().media(media).connect()) {
            server.onCall = (exchange, request) -> result(exchange, request, result);
            return tools.call("t", "{}");
        }
    }
}

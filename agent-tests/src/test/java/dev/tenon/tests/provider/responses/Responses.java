package dev.tenon.tests.provider.responses;

import static dev.tenon.tests.provider.Chat.HI;
import static dev.tenon.tests.provider.Chat.q;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.provider.OpenAi;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tests.support.ResponsesMock;
import java.io.IOException;
import java.util.function.UnaryOperator;

/** What the tests of the Responses client share. JSON is written here with single quotes. */
final class Responses {
    static final String REASONING = "{'type':'reasoning','id':'rs_1','summary':[],'encrypted_content':'a+/='}";
    static final String SAYS =
            "{'type':'message','id':'msg_1','role':'assistant','phase':'commentary','content':[{'type':'output_text','text':'Hello'}]}";
    static final String CALL = "{'type':'function_call','id':'fc_1','call_id':'a','name':'ping','arguments':'{}'}";

    private Responses() {}

    static ModelBuilder at(LoopbackServer server) {
        return OpenAi.responses("m").baseUrl(server.url() + "/v1").maxRetries(0);
    }

    static HttpReply output(String... items) {
        return HttpReply.json(q("{'status':'completed','output':[" + String.join(",", items) + "]}"));
    }

    static ModelReply read(HttpReply reply) throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(reply)) {
            return at(server).build().complete(HI);
        }
    }

    /** Returns the body of a request, once the mock has found nothing in it to refuse. */
    static JsonNode sent(ModelRequest request, UnaryOperator<ModelBuilder> settings) throws IOException {
        try (LoopbackServer server = LoopbackServer.replying(output(SAYS))) {
            settings.apply(at(server)).build().complete(request);
            assertThat(new ResponsesMock().refusal(server.requests().get(0))).isEmpty();
            return server.requests().get(0).json();
        }
    }
}

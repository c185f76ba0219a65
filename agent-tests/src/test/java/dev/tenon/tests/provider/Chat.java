package dev.tenon.tests.provider;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Part;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.provider.OpenAi;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import java.util.List;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;

/** What the tests of the chat client share. JSON is written here with single quotes. */
public final class Chat {
    public static final ModelRequest HI = ModelRequest.of("Hi");
    public static final HttpReply HELLO = message("{'content':'Hello'}", "stop");
    public static final ToolSpec PING = ToolSpec.builder(
                    "ping",
                    "Pings a device.",
                    q("{'type':'object','properties':{'device':{'type':'string','enum':['router-1','router-2']}},"
                            + "'required':['device'],'additionalProperties':false}"))
            .build();

    private Chat() {}

    public static String q(String json) {
        return json.replace('\'', '"');
    }

    public static JsonNode tree(String json) {
        return HttpReply.parse(q(json));
    }

    public static HttpReply message(String message, String finish) {
        return HttpReply.json(q("{'choices':[{'message':" + message + ",'finish_reason':'" + finish + "'}]}"));
    }

    public static String delta(String delta) {
        return q("{'choices':[{'index':0,'delta':" + delta + "}]}");
    }

    public static HttpReply error(int status, String message, String code, String... headers) {
        return HttpReply.json(status, q("{'error':{'message':'" + message + "','code':'" + code + "'}}"), headers);
    }

    public static ModelBuilder at(LoopbackServer server) {
        return OpenAi.chat("m").baseUrl(server.url() + "/v1");
    }

    /** A client that is set up for a vendor's URL, and whose every request goes to the test's own server instead. */
    public static ModelBuilder posingAs(String baseUrl, LoopbackServer server) {
        return OpenAi.chat("m").baseUrl(baseUrl).httpClient(divertedTo(server.url()));
    }

    public static OkHttpClient divertedTo(String loopbackUrl) {
        HttpUrl local = HttpUrl.get(loopbackUrl);
        return new OkHttpClient.Builder()
                .connectionSpecs(List.of(okhttp3.ConnectionSpec.CLEARTEXT))
                .addInterceptor(chain -> {
                    HttpUrl url = chain.request()
                            .url()
                            .newBuilder()
                            .scheme("http")
                            .host(local.host())
                            .port(local.port())
                            .build();
                    return chain.proceed(chain.request().newBuilder().url(url).build());
                })
                .build();
    }

    public static ModelException failure(Model model, ModelRequest request) {
        return org.junit.jupiter.api.Assertions.assertThrows(ModelException.class, () -> model.complete(request));
    }

    /** Returns the request that follows a reply: each of its calls gets a result, or else the user goes on. */
    public static ModelRequest after(ModelRequest request, Message reply) {
        ModelRequest.Builder next = request.toBuilder().message(reply);
        reply.calls().forEach(call -> next.message(result(call, "up")));
        return (reply.calls().isEmpty() ? next.message(Message.user("Go on.")) : next).build();
    }

    public static Message result(ToolCall call, String text) {
        return Message.of(Message.Role.TOOL, List.of(Part.result(call, text, false)));
    }
}

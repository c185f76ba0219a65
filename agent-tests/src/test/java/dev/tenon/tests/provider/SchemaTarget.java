package dev.tenon.tests.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import dev.tenon.internal.json.Json;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelRequest;
import dev.tenon.provider.internal.schema.ToolSchemas;
import dev.tenon.tests.fuzz.Target;
import dev.tenon.tests.support.MockProvider;
import dev.tenon.tool.ToolSearch;
import dev.tenon.tool.ToolSpec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import okhttp3.Interceptor;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;
import okhttp3.Response;
import okhttp3.ResponseBody;

/**
 * The input is a tool's schema that Tenon did not generate. It is searched, and put into each provider's request, with and
 * without strict mode. An interceptor answers, so nothing is sent.
 */
public final class SchemaTarget implements Target {
    private static final JsonFactory JSON = new JsonFactory();

    private final List<Model> models = new ArrayList<>();
    private final List<String> bodies = new ArrayList<>();

    public SchemaTarget() {
        OkHttpClient http =
                new OkHttpClient.Builder().addInterceptor(this::refuse).build();
        for (boolean strict : List.of(false, true)) {
            MockProvider.all()
                    .map(provider -> provider.client("http://127.0.0.1").httpClient(http))
                    .forEach(client ->
                            models.add(client.strict(strict).maxRetries(0).build()));
        }
    }

    private Response refuse(Interceptor.Chain chain) throws IOException {
        try (okio.Buffer body = new okio.Buffer()) {
            chain.request().body().writeTo(body);
            bodies.add(body.readUtf8());
        }
        return new Response.Builder()
                .request(chain.request())
                .protocol(Protocol.HTTP_1_1)
                .code(404)
                .message("")
                .body(ResponseBody.create("{}", MediaType.get("application/json")))
                .build();
    }

    @Override
    public List<byte[]> seeds() {
        return Target.utf8(Stream.of(
                        """
                        {'type':'object','required':['a b'],'additionalProperties':false,'properties':{
                         'a b':{'type':['string','null'],'pattern':'(?=x)','format':'uri','default':'x','description':'Money.'},
                         'n':{'type':'integer','minimum':0,'exclusiveMinimum':true,'enum':[1,2.50],'nullable':true},
                         'l':{'type':'array','items':[{'const':1},true],'additionalItems':false,'minItems':2}}}""",
                        """
                        {'$schema':'http://json-schema.org/draft-04/schema#','$ref':'#/definitions/A','definitions':{
                         'A':{'allOf':[{'$ref':'#/definitions/B'},{'properties':{'self':{'$ref':'#'}},'required':['self']}]},
                         'B':{'oneOf':[{'$ref':'#/definitions/A'},{'properties':{'b':{'$ref':'#/definitions/B/oneOf/0'}}}]}}}""",
                        """
                        {'$id':'urn:x','anyOf':[{'properties':{'k':{'$ref':'#n'}}},{'properties':{'k':{'$ref':'urn:x#/$defs/a~1b'}}}],
                         'if':{'required':['k']},'then':{'not':{}},'patternProperties':{'^x':{}},
                         '$defs':{'a/b':{'$anchor':'n','prefixItems':[{'$ref':'#/$defs/a%2Fb'}]}}}""",
                        "{'properties':{'a':{'$ref':'#/properties/a'}},'allOf':[{'$ref':'#'}]}",
                        nested("{'properties':{'a':", "}}", 490),
                        nested("{'allOf':[", "]}", 490),
                        nested("{'anyOf':[", "]}", 490),
                        nested("{'items':", "}", 990),
                        nested("{'not':", "}", 1900),
                        chained("{'properties':{'a':NEXT}}", 200),
                        chained("{'properties':{'a':NEXT,'b':NEXT}}", 60),
                        chained("{'allOf':[NEXT,NEXT]}", 60),
                        chained("{'anyOf':[NEXT,NEXT]}", 60),
                        chained("{'items':".repeat(15) + "NEXT" + "}".repeat(15), 85),
                        chained("{'items':".repeat(90) + "NEXT" + "}".repeat(90), 16),
                        chained("{'items':".repeat(390) + "NEXT" + "}".repeat(390), 6),
                        chained(wide(100), 5),
                        nested("{'default':", "}", 995))
                .map(Chat::q));
    }

    private static String nested(String open, String close, int levels) {
        return "{'type':'object','properties':{'a':" + open.repeat(levels) + "{}" + close.repeat(levels) + "}}";
    }

    private static String wide(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> "'p" + i + "':NEXT")
                .collect(joining(",", "{'properties':{", "}}"));
    }

    /** Definitions of one form, in which each refers to the next, and the last to the first. */
    static String chained(String form, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> "'" + i + "':" + form.replace("NEXT", "{'$ref':'#/$defs/" + (i + 1) % count + "'}"))
                .collect(joining(
                        ",",
                        "{'properties':{'a':{'$ref':'#/$defs/0'}},'allOf':[{'$ref':'#/$defs/0'}],'$defs':{",
                        "}}"));
    }

    @Override
    public void run(byte[] input) throws IOException {
        String schema = new String(input, UTF_8);
        List<ToolSpec> tools;
        try {
            tools = List.of(ToolSpec.builder("pay", "Pays.", schema).build());
        } catch (IllegalArgumentException declared) {
            return;
        }
        if (ToolSearch.of(tools).find("pay money", 1).isEmpty()) {
            throw new AssertionError("The tool is not found by its name.");
        }
        if (!Json.parse(schema).isObject()) {
            return;
        }
        requireJson(ToolSchemas.forOllama(tools).get(0).schema());
        for (Model model : models) {
            requireJson(bodyOf(model, Chat.HI.toBuilder().tools(tools).build()));
        }
    }

    private String bodyOf(Model model, ModelRequest request) {
        bodies.clear();
        try {
            model.complete(request);
        } catch (ModelException refused) {
            if (bodies.isEmpty()) {
                throw new AssertionError("No request was made for " + model.provider() + ".", refused);
            }
        }
        return bodies.get(0);
    }

    private static void requireJson(String text) {
        try (JsonParser in = JSON.createParser(text)) {
            in.nextToken();
            in.skipChildren();
        } catch (JsonParseException e) {
            throw new AssertionError("What is sent is no JSON.", e);
        } catch (IOException pastJacksonsLimits) {
            // A request nests a schema a few levels deeper than it was.
        }
    }
}

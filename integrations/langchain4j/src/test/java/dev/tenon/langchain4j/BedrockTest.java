package dev.tenon.langchain4j;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.model.bedrock.BedrockChatModel;
import dev.langchain4j.model.bedrock.BedrockStreamingChatModel;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.service.AiServices;
import dev.tenon.agent.Agent;
import dev.tenon.loopback.Samples;
import dev.tenon.loopback.ScriptedServer;
import dev.tenon.model.FinishReason;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelException.Kind;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Usage;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.Toolbox;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.defaultsmode.DefaultsMode;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.http.Protocol;
import software.amazon.awssdk.http.nio.netty.NettyNioAsyncHttpClient;
import software.amazon.awssdk.profiles.ProfileFile;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.bedrockruntime.BedrockRuntimeAsyncClient;
import software.amazon.awssdk.services.bedrockruntime.BedrockRuntimeClient;
import software.amazon.eventstream.HeaderValue;

@Timeout(60)
class BedrockTest {
    interface Assistant {
        String chat(String message);
    }

    private static final String CALL = "{'toolUse':{'toolUseId':'t1','name':'pay','input':{'amount':2}}}";
    private static final String USAGE =
            "'usage':{'inputTokens':5,'outputTokens':7,'cacheReadInputTokens':20,'cacheWriteInputTokens':3}";

    @AutoClose
    private final ScriptedServer server = new ScriptedServer();

    @AutoClose
    private final BedrockRuntimeClient client =
            local(BedrockRuntimeClient.builder()).build();

    private final ChatModel chatModel = BedrockChatModel.builder()
            .client(client)
            .modelId("m")
            .returnThinking(true)
            .maxRetries(0)
            .build();

    @Test
    void aSignatureSurvivesAStoreAndAnImageGoesInItsResult(@TempDir Path folder) {
        script("{'reasoningContent':{'reasoningText':{'text':'Hm.','signature':'c2ln'}}}," + CALL, "tool_use");
        script("{'text':'Paid.'}", "end_turn");
        Toolbox tools = Samples.drawing(Samples.pay().approval(true));
        Agent agent = Agent.builder()
                .model(LangChain4jModel.of(chatModel))
                .tools(tools)
                .store(RunStore.inFolder(folder))
                .build();
        Run paused = agent.run("Pay.");
        Agent reopened = agent.toBuilder()
                .model(LangChain4jModel.of(chatModel))
                .store(RunStore.inFolder(folder))
                .build();
        reopened.resume(reopened.approve(reopened.find(paused.id()).orElseThrow(), "t1"));

        JsonNode messages = server.requests().get(1).get("messages");
        assertThat(messages).hasSize(3);
        assertThat(messages.at("/1/content/0/reasoningContent/reasoningText/signature")
                        .asText())
                .isEqualTo("c2ln");
        assertThat(messages.at("/2/content/0/toolResult/content/1/image/source/bytes")
                        .asText())
                .isEqualTo(Samples.CHART.base64());
    }

    @Test
    void definitionsAreWrittenOutAndCachedTokensCount() {
        script(CALL, "max_tokens");
        ModelReply reply = LangChain4jModel.of(chatModel)
                .complete(ModelRequest.of("Pay.").toBuilder()
                        .tools(List.of(Samples.pay().build()))
                        .build());
        assertThat(reply.finishReason()).isEqualTo(FinishReason.TRUNCATED);
        assertThat(reply.usage()).isEqualTo(Usage.of(28, 7).withCache(20, 3));
        JsonNode schema = server.requests().get(0).at("/toolConfig/tools/0/toolSpec/inputSchema/json");
        assertThat(schema.toString()).doesNotContain("$ref");
        assertThat(schema.at("/properties/split/maxItems").asInt()).isEqualTo(2);
        assertThat(schema.at("/properties/split/items/type").asText()).isEqualTo("array");
    }

    @Test
    void failuresGetOurKinds() {
        server.json(403, "{'__type':'AccessDeniedException','message':'No.'}");
        server.json(429, "{'__type':'ThrottlingException','message':'Too many tokens, please wait.'}");
        server.json(400, "{'__type':'ValidationException','message':'Input is too long for requested model.'}");
        server.json(424, "{'__type':'ModelErrorException','message':'Failed.'}");
        script(CALL, "malformed_model_output");
        for (Kind kind : List.of(Kind.AUTHENTICATION, Kind.RATE_LIMIT, Kind.OVERFLOW, Kind.SERVER, Kind.SERVER)) {
            assertThatThrownBy(() -> LangChain4jModel.of(chatModel).complete(ModelRequest.of("Hello.")))
                    .isInstanceOfSatisfying(
                            ModelException.class, e -> assertThat(e.kind()).isEqualTo(kind));
        }
    }

    @Test
    void aStreamGivesDeltasAndCalls() {
        ByteArrayOutputStream events = new ByteArrayOutputStream();
        event(events, "messageStart", "{'role':'assistant'}");
        event(events, "contentBlockDelta", "{'contentBlockIndex':0,'delta':{'text':'Paying.'}}");
        event(events, "contentBlockStop", "{'contentBlockIndex':0}");
        event(
                events,
                "contentBlockStart",
                "{'contentBlockIndex':1,'start':{'toolUse':{'toolUseId':'t1','name':'pay'}}}");
        event(events, "contentBlockDelta", "{'contentBlockIndex':1,'delta':{'toolUse':{'input':'{}'}}}");
        event(events, "contentBlockStop", "{'contentBlockIndex':1}");
        event(events, "messageStop", "{'stopReason':'tool_use'}");
        event(events, "metadata", "{" + USAGE + ",'metrics':{'latencyMs':1}}");
        server.send(200, "application/vnd.amazon.eventstream", events.toByteArray());

        try (BedrockRuntimeAsyncClient async = local(BedrockRuntimeAsyncClient.builder())
                .httpClientBuilder(NettyNioAsyncHttpClient.builder().protocol(Protocol.HTTP1_1))
                .build()) {
            List<String> deltas = new ArrayList<>();
            ModelReply reply =
                    LangChain4jModel.streaming(BedrockStreamingChatModel.builder()
                                    .client(async)
                                    .modelId("m")
                                    .build())
                            .stream(ModelRequest.of("Pay."), delta -> deltas.add(delta.text()));
            assertThat(deltas).containsExactly("Paying.");
            assertThat(reply.calls()).containsExactly(ToolCall.of("t1", "pay", "{}"));
            assertThat(reply.finishReason()).isEqualTo(FinishReason.COMPLETE);
        }
    }

    @Test
    void aiServicesGetsAToolsImage() {
        script(CALL, "tool_use");
        script("{'text':'Seen.'}", "end_turn");
        AiServices.builder(Assistant.class)
                .chatModel(chatModel)
                .toolProvider(
                        TenonToolProvider.of(Samples.drawing(Samples.pay())).withImages())
                .build()
                .chat("Draw.");
        assertThat(server.requests()
                        .get(1)
                        .at("/messages/2/content/0/toolResult/content/1/image/source/bytes")
                        .asText())
                .isEqualTo(Samples.CHART.base64());
    }

    /** Gives the client all that it would otherwise look for on the machine or the network. */
    private <B extends AwsClientBuilder<B, ?>> B local(B builder) {
        return builder.credentialsProvider(
                        StaticCredentialsProvider.create(AwsBasicCredentials.create("dummy", "dummy")))
                .region(Region.US_EAST_1)
                .defaultsMode(DefaultsMode.LEGACY)
                .endpointOverride(URI.create(server.url()))
                .overrideConfiguration(settings -> settings.retryStrategy(AwsRetryStrategy.doNotRetry())
                        .defaultProfileFile(ProfileFile.aggregator().build()));
    }

    private void script(String content, String ending) {
        server.json(
                200,
                "{'output':{'message':{'role':'assistant','content':[" + content + "]}},'stopReason':'" + ending + "',"
                        + USAGE + "}");
    }

    private static void event(ByteArrayOutputStream out, String type, String json) {
        Map<String, HeaderValue> headers = Map.of(
                ":message-type", HeaderValue.fromString("event"),
                ":event-type", HeaderValue.fromString(type),
                ":content-type", HeaderValue.fromString("application/json"));
        new software.amazon.eventstream.Message(headers, json.replace('\'', '"').getBytes(UTF_8)).encode(out);
    }
}

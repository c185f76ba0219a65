package dev.tenon.tests.airline;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenon.agent.Agent;
import dev.tenon.agent.Repetition;
import dev.tenon.model.Model;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.tests.support.ChatMock;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tests.support.MockProvider;
import dev.tenon.tests.support.Outside;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays τ-bench's recorded conversations through the HTTP client and the loop. */
@Tag("slow")
class AirlineReplayTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Map<String, List<String>> parameters = new HashMap<>();
    private final List<Observation> observations = new ArrayList<>();
    private final Deque<JsonNode> replies = new ArrayDeque<>();
    private final Map<String, String> results = new HashMap<>();
    private JsonNode lastCall;
    private int answers;

    @ParameterizedTest
    @MethodSource("dev.tenon.tests.support.MockProvider#all")
    void everyCallArrivesIntactAndHasItsResult(MockProvider provider) throws IOException {
        List<JsonNode> conversations = replayAll(provider, Repetition.ALLOW);

        assertThat(conversations).hasSize(100);
        assertThat(answers).isEqualTo(657);
        assertThat(observations).hasSize(572);
        assertThat(observations)
                .filteredOn(observation -> !(observation instanceof Observation.Success))
                .singleElement()
                .isInstanceOf(Observation.InvalidArguments.class)
                .extracting(Observation::text)
                .asString()
                .contains("flights[0].origin: unknown key", "flights[0].destination: unknown key");
    }

    @Test
    void theDefaultGuardLetsEveryConversationFinish() throws IOException {
        replayAll(new ChatMock(), Repetition.BLOCK);

        assertThat(answers).isEqualTo(657);
        assertThat(observations)
                .filteredOn(Observation.Repeated.class::isInstance)
                .hasSizeBetween(1, 5);
    }

    private List<JsonNode> replayAll(MockProvider provider, Repetition repetition) throws IOException {
        for (JsonNode tool : JSON.readTree(Outside.corpus("airline/tools.json").toFile())) {
            parameters.put(
                    tool.get("name").asText(),
                    tool.at("/schema/properties").properties().stream()
                            .map(Map.Entry::getKey)
                            .toList());
        }
        Toolbox tools = AirlineToolbox.of(new Airline(this::checkArguments));
        assertThat(tools.specs()).extracting(ToolSpec::name).containsExactlyInAnyOrderElementsOf(parameters.keySet());
        List<JsonNode> conversations = Outside.records("airline/conversations.jsonl");
        try (LoopbackServer server = LoopbackServer.start(request -> reply(provider, request))) {
            Agent.Builder agent = Agent.builder()
                    .tools(tools)
                    .instructions(Files.readString(Outside.corpus("airline/system-prompt.md")))
                    .repetition(repetition);
            for (int i = 0; i < conversations.size(); i++) {
                Model model = provider.client(server.url()).stream(i % 2 == 1)
                        .strict(i % 4 >= 2)
                        .maxRetries(0)
                        .build();
                replay(agent.model(model).build(), conversations.get(i).get("messages"));
            }
        }
        return conversations;
    }

    private void replay(Agent agent, JsonNode messages) {
        stream(messages)
                .filter(message -> !message.get("role").asText().equals("user"))
                .forEach(replies::add);
        Run run = null;
        for (JsonNode message : messages) {
            if (message.get("role").asText().equals("user")) {
                run = run == null
                        ? agent.run(message.get("content").asText())
                        : agent.reply(run, message.get("content").asText());
                assertThat(run.outcome()).isInstanceOf(Outcome.Answered.class);
            }
        }
        assertThat(replies).isEmpty();
        run.steps().forEach(step -> observations.addAll(step.observations()));
    }

    private synchronized HttpReply reply(MockProvider provider, LoopbackServer.Received request) {
        assertThat(provider.refusal(request)).isEmpty();
        JsonNode message =
                replies.isEmpty() ? JSON.createObjectNode().put("content", "The recording ends here.") : replies.poll();
        List<ToolCall> calls = new ArrayList<>();
        if (message.hasNonNull("tool_calls")) {
            lastCall = message.at("/tool_calls/0/function");
            calls.add(ToolCall.of(
                    message.at("/tool_calls/0/id").asText(),
                    lastCall.get("name").asText(),
                    lastCall.get("arguments").asText()));
            results.put(
                    lastCall.get("name").asText(), replies.poll().get("content").asText());
        } else if (message.has("role")) {
            answers++;
        }
        return provider.reply(request, message.path("content").asText(""), calls)
                .toReply();
    }

    private synchronized String checkArguments(String tool, List<Object> arguments) {
        ObjectNode received = JSON.createObjectNode();
        IntStream.range(0, arguments.size())
                .forEach(i -> received.set(parameters.get(tool).get(i), JSON.valueToTree(arguments.get(i))));
        JsonNode sent = HttpReply.parse(lastCall.get("arguments").asText());
        assertThat(tool).isEqualTo(lastCall.get("name").asText());
        assertThat(received.equals(
                        (a, b) -> a.isNumber() && b.isNumber()
                                ? a.decimalValue().compareTo(b.decimalValue())
                                : a.equals(b) ? 0 : 1,
                        sent))
                .as("%s is %s", received, sent)
                .isTrue();
        return results.get(tool);
    }

    private static Stream<JsonNode> stream(JsonNode array) {
        return StreamSupport.stream(array.spliterator(), false);
    }
}

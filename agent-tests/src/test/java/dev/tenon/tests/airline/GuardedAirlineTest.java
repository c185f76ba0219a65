package dev.tenon.tests.airline;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.agent.Agent;
import dev.tenon.agent.Repetition;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Run;
import dev.tenon.run.RunCall;
import dev.tenon.tests.support.Outside;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** How often the injection guard would have asked in τ-bench's conversations. Each question gets a yes. */
@Tag("slow")
class GuardedAirlineTest {
    private final LabelledAirline airline = new LabelledAirline();
    private final Deque<JsonNode> recorded = new ArrayDeque<>();

    @Test
    void fewRealWritesWait() throws IOException {
        Toolbox labelled = LabelledAirlineToolbox.of(airline);
        Set<String> names = labelled.specs().stream().map(ToolSpec::name).collect(Collectors.toSet());
        Toolbox others = AirlineToolbox.of(new Airline((tool, arguments) -> airline.recorded))
                .filtered(spec -> !names.contains(spec.name()));
        Agent agent = Agent.builder()
                .model(request -> nextReply())
                .tools(labelled, others)
                .instructions(Files.readString(Outside.corpus("airline/system-prompt.md")))
                .repetition(Repetition.ALLOW)
                .maxSteps(50)
                .build();
        List<String> ran = new ArrayList<>();
        List<String> waited = new ArrayList<>();

        for (JsonNode conversation : Outside.records("airline/conversations.jsonl")) {
            Run run = replay(agent, conversation.get("messages"));
            run.calls().stream().filter(RunCall::ran).forEach(each -> ran.add(kindOf(each.call())));
            run.approvals().forEach(approval -> waited.add(kindOf(approval.call())));
        }

        assertThat(counted(ran)).isEqualTo(Map.of("write", 121L, "hand-over", 22L, "read", 429L));
        assertThat(counted(waited)).isEqualTo(Map.of("write", 3L, "hand-over", 21L));
    }

    private static String kindOf(ToolCall call) {
        if (call.name().startsWith("transfer_")) {
            return "hand-over";
        }
        return call.name().matches("(book|cancel|update|send)_.*") ? "write" : "read";
    }

    private static Map<String, Long> counted(List<String> kinds) {
        return kinds.stream().collect(Collectors.groupingBy(kind -> kind, Collectors.counting()));
    }

    private Run replay(Agent agent, JsonNode messages) {
        List<String> userMessages = new ArrayList<>();
        for (JsonNode message : messages) {
            if (message.get("role").asText().equals("user")) {
                userMessages.add(message.get("content").asText());
            } else {
                recorded.add(message);
            }
        }
        Run run = null;
        for (String text : userMessages) {
            run = run == null ? agent.run(text) : agent.reply(run, text);
            while (!run.waiting().isEmpty()) {
                run = agent.resume(
                        agent.approve(run, run.waiting().get(0).call().id()));
            }
        }
        assertThat(recorded).isEmpty();
        return run;
    }

    private ModelReply nextReply() {
        JsonNode message = recorded.poll();
        if (message == null || !message.hasNonNull("tool_calls")) {
            return ModelReply.of(
                    message == null
                            ? "The recording ends here."
                            : message.get("content").asText());
        }
        airline.recorded = recorded.remove().get("content").asText();
        JsonNode function = message.at("/tool_calls/0/function");
        return ModelReply.of(
                "",
                ToolCall.of(
                        function.get("name").asText(), function.get("arguments").asText()));
    }
}

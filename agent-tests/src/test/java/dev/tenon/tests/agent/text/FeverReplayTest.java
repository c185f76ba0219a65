package dev.tenon.tests.agent.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.agent.Agent;
import dev.tenon.agent.Protocol;
import dev.tenon.annotation.Tool;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Run;
import dev.tenon.tests.support.Outside;
import dev.tenon.tool.Observation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Replays the ReAct paper's recorded episodes through the loop. */
class FeverReplayTest {
    /** Gives the recorded observation of the step that is being replayed. */
    static class Wikipedia {
        final List<String> ran = new ArrayList<>();
        String observation = "";

        @Tool(value = "Finds a page.", repeatable = true)
        String search(String entity) {
            ran.add("search " + entity);
            return observation;
        }

        @Tool(value = "Finds the next sentence with a keyword.", repeatable = true)
        String lookup(String keyword) {
            ran.add("lookup " + keyword);
            return observation;
        }
    }

    @Test
    void everyEpisodeMakesTheCallsThatItMeans() throws IOException {
        List<JsonNode> episodes = Outside.records("fever/episodes.jsonl");
        int right = 0;
        for (JsonNode episode : episodes) {
            right += replay(episode).equals(Optional.of(episode.get("label").asText())) ? 1 : 0;
        }
        assertThat(episodes).hasSize(300);
        assertThat(right).isEqualTo(166);
    }

    private static Optional<String> replay(JsonNode episode) {
        Wikipedia wikipedia = new Wikipedia();
        Iterator<JsonNode> steps = episode.get("steps").iterator();
        Model model = request -> {
            JsonNode step = steps.next();
            wikipedia.observation = step.get("observation").asText();
            return ModelReply.of(step.get("reply").asText());
        };
        Run run = Agent.builder()
                .model(model)
                .tools(FeverReplayTestWikipediaToolbox.of(wikipedia))
                .protocol(Protocol.TEXT)
                .maxSteps(episode.get("steps").size())
                .build()
                .run(episode.get("claim").asText());

        List<String> calls = new ArrayList<>();
        Optional<String> answer = Optional.empty();
        for (int i = 0; i < episode.get("steps").size() && answer.isEmpty(); i++) {
            JsonNode means = episode.get("steps").get(i).get("means");
            if (means.has("tool")) {
                calls.add(means.get("tool").asText() + " " + means.get("input").asText());
            } else if (means.has("answer")) {
                answer = Optional.of(means.get("answer").asText());
            } else {
                assertThat(run.steps().get(i).observations())
                        .singleElement()
                        .isInstanceOf(Observation.UnknownTool.class);
            }
        }
        assertThat(wikipedia.ran).as("episode %s", episode.get("id")).isEqualTo(calls);
        assertThat(run.answer()).as("episode %s", episode.get("id")).isEqualTo(answer);
        return run.answer();
    }
}

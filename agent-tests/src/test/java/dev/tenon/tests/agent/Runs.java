package dev.tenon.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.model.Message;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Part;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Looks into runs and requests. */
final class Runs {
    private Runs() {}

    /** The cases of all observations, in order. */
    static List<String> kinds(Run run) {
        return observations(run).stream()
                .map(observation -> observation.getClass().getSimpleName())
                .toList();
    }

    static List<Observation> observations(Run run) {
        return run.steps().stream()
                .flatMap(step -> step.observations().stream())
                .toList();
    }

    static Outcome stopped(Outcome.Stopped.Reason reason) {
        return new Outcome.Stopped(reason);
    }

    static String lastText(ModelRequest request) {
        return request.messages().get(request.messages().size() - 1).text();
    }

    /** Every call is followed at once by its one result, no id comes twice, and the model has the next word. */
    static void assertWellFormed(ModelRequest request) {
        Deque<String> open = new ArrayDeque<>();
        Set<String> ids = new HashSet<>();
        for (Message message : request.messages()) {
            if (message.role() == Message.Role.TOOL) {
                assertThat(((Part.Result) message.parts().get(0)).callId()).isEqualTo(open.poll());
            } else {
                assertThat(open).isEmpty();
                for (ToolCall call : message.calls()) {
                    assertThat(!call.id().isEmpty() && ids.add(call.id()))
                            .as("a fresh id: %s", call.id())
                            .isTrue();
                    open.add(call.id());
                }
            }
        }
        assertThat(open).isEmpty();
        assertThat(request.messages().get(0).role()).isEqualTo(Message.Role.USER);
        assertThat(request.messages().get(request.messages().size() - 1).role()).isNotEqualTo(Message.Role.ASSISTANT);
    }
}

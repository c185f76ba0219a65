package dev.tenon.examples.boot;

import dev.tenon.model.Delta;
import dev.tenon.model.ModelRequest;
import dev.tenon.run.Outcome;
import dev.tenon.run.Purpose;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.tool.ToolCall;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells the client what a run does. */
final class RunEvents implements RunListener {
    private static final Logger LOG = LoggerFactory.getLogger(RunEvents.class);

    record Token(int step, String text) {}

    private final EventStream events;

    RunEvents(EventStream events) {
        this.events = events;
    }

    @Override
    public void onRequest(Run run, Purpose purpose, ModelRequest request) {
        events.send("step", Map.of());
    }

    @Override
    public void onDelta(Run run, int step, Delta delta) {
        if (delta.kind() == Delta.Kind.ANSWER) {
            events.send("token", new Token(step, delta.text()));
        }
    }

    @Override
    public void onDiscard(Run run, int step) {
        events.send("discard", Map.of("step", step));
    }

    @Override
    public void onCall(Run run, ToolCall call) {
        events.send("call", ConversationView.Call.of(call));
    }

    @Override
    public void onEnd(Run run) {
        if (run.outcome() instanceof Outcome.Failed failed) {
            LOG.warn("The run {} failed.", run.id(), failed.cause());
        }
    }
}

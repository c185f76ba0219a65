package dev.tenon.tests.agent;

import dev.tenon.model.Delta;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.List;

/** What a user sees of a run's answer, and the other events in their order. */
final class Screen implements RunListener {
    final StringBuilder answer = new StringBuilder();
    final StringBuilder thought = new StringBuilder();
    final List<String> events = new ArrayList<>();

    @Override
    public void onStart(Run run) {
        events.add("start");
    }

    @Override
    public void onDelta(Run run, int step, Delta delta) {
        if (delta.kind() == Delta.Kind.ANSWER) {
            answer.append(delta.text());
        } else if (delta.kind() == Delta.Kind.THOUGHT) {
            thought.append(delta.text());
        }
    }

    @Override
    public void onDiscard(Run run, int step) {
        answer.setLength(0);
        events.add("discard");
    }

    @Override
    public void onObservation(Run run, ToolCall call, Observation observation) {
        events.add("observation");
    }

    @Override
    public void onProgress(Run run, ToolCall call, String text) {
        events.add(text);
    }

    @Override
    public void onEnd(Run run) {
        events.add("end");
    }
}

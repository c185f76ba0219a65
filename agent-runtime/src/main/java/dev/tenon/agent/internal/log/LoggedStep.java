package dev.tenon.agent.internal.log;

import static java.util.stream.Collectors.joining;

import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import dev.tenon.run.Purpose;
import dev.tenon.run.Step;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** A step as users see it, read off the log. */
public record LoggedStep(int number, Entry.Replied entry, List<Observation> observations) implements Step {

    static List<Step> all(List<Entry> log) {
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < log.size(); i++) {
            if (log.get(i) instanceof Entry.Replied replied) {
                steps.add(new LoggedStep(steps.size() + 1, replied, observationsAfter(log, i)));
            }
        }
        return Collections.unmodifiableList(steps);
    }

    static List<Message> messages(List<Entry> log) {
        List<Message> messages = new ArrayList<>();
        for (int i = 0; i < log.size(); i++) {
            if (log.get(i) instanceof Entry.Asked asked) {
                messages.add(Message.user(asked.text()));
            } else if (log.get(i) instanceof Entry.Replied replied
                    && (replied.purpose() == Purpose.ACTING || replied.purpose() == Purpose.PLANNING)) {
                messages.add(replied.reply().message());
                Iterator<ToolCall> calls = replied.reply().calls().iterator();
                observationsAfter(log, i)
                        .forEach(observation -> messages.add(Message.result(calls.next(), observation)));
            }
        }
        return Collections.unmodifiableList(messages);
    }

    private static List<Observation> observationsAfter(List<Entry> log, int reply) {
        List<Observation> observations = new ArrayList<>();
        for (int i = reply + 1; i < log.size() && !(log.get(i) instanceof Entry.Replied); i++) {
            if (log.get(i) instanceof Entry.Observed observed) {
                observations.add(observed.observation());
            }
        }
        return List.copyOf(observations);
    }

    @Override
    public Purpose purpose() {
        return entry.purpose();
    }

    @Override
    public ModelReply reply() {
        return entry.reply();
    }

    @Override
    public String thought() {
        Stream<String> reasoning = reply().message().parts().stream()
                .flatMap(part -> part instanceof Part.Thought thought ? Stream.of(thought.text()) : Stream.empty());
        return Stream.concat(reasoning, Stream.of(entry.meaning().thought()))
                .filter(text -> !text.isBlank())
                .map(String::strip)
                .collect(joining("\n"));
    }

    @Override
    public List<ToolCall> calls() {
        return reply().calls();
    }

    @Override
    public String toString() {
        return "Step " + number + " (" + purpose() + "): " + reply() + " " + observations;
    }
}

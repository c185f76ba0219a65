package dev.tenon.agent.internal.log;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Part;
import dev.tenon.run.Purpose;
import dev.tenon.run.Run;
import dev.tenon.run.Step;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A step as users see it, with its calls as they stand. */
public record LoggedStep(int number, Entry.Replied entry, List<OpenCall> states, boolean exposed) implements Step {
    /** The reply, and then the results that the model has been given. */
    List<Message> messages() {
        List<Message> messages = new ArrayList<>(List.of(reply().message()));
        for (OpenCall call : closed().toList()) {
            Entry.Observed result = requireNonNull(call.result());
            messages.add(result.message(call.call(), result.observation().text()));
        }
        return messages;
    }

    private Stream<OpenCall> closed() {
        return states.stream().takeWhile(call -> call.result() != null);
    }

    @Override
    public List<Observation> observations() {
        return closed().map(call -> requireNonNull(call.result()).observation()).toList();
    }

    @Override
    public String model() {
        return entry.model();
    }

    @Override
    public Optional<ModelRequest> request() {
        return Optional.ofNullable(entry.kept()).map(kept -> kept.toBuilder().build());
    }

    @Override
    public List<Run> children() {
        return states.stream()
                .<Run>flatMap(call -> Stream.ofNullable(call.child()))
                .toList();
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
        return "Step " + number + " (" + purpose() + "): " + reply() + " " + observations();
    }
}

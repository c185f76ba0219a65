package dev.tenon.examples.boot;

import dev.tenon.model.Message;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.tool.ToolCall;
import java.time.Instant;
import java.util.List;
import java.util.Locale;

/** What a client sees of a run. A failure's cause stays on the server. */
record ConversationView(String state, List<Line> messages, List<Call> waiting, List<Decided> decisions) {
    record Line(Message.Role role, String text) {}

    record Call(String id, String tool, String arguments) {
        static Call of(ToolCall call) {
            return new Call(call.id(), call.name(), call.arguments());
        }
    }

    record Decided(Call call, boolean approved, String by, String reason, Instant at) {}

    static ConversationView of(Run run) {
        List<ToolCall> waiting = run.outcome() instanceof Outcome.Paused paused ? paused.calls() : List.of();
        return new ConversationView(
                state(run.outcome()),
                run.messages().stream()
                        .map(message -> new Line(message.role(), message.text()))
                        .toList(),
                waiting.stream().map(Call::of).toList(),
                run.approvals().stream()
                        .map(it -> new Decided(Call.of(it.call()), it.approved(), it.by(), it.reason(), it.at()))
                        .toList());
    }

    private static String state(Outcome outcome) {
        String name = outcome instanceof Outcome.Stopped stopped
                ? stopped.reason().name()
                : outcome.getClass().getSimpleName();
        return name.toLowerCase(Locale.ROOT);
    }
}

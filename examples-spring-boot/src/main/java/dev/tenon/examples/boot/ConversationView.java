package dev.tenon.examples.boot;

import dev.tenon.model.Message;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.run.Waiting;
import dev.tenon.tool.ToolCall;
import java.time.Instant;
import java.util.List;
import java.util.Locale;

/** What a client sees of a run. A failure's cause stays on the server. */
record ConversationView(String state, List<Line> messages, List<Wait> waiting, List<Decided> decisions) {
    record Line(Message.Role role, String text) {}

    record Call(String id, String tool, String arguments) {
        static Call of(ToolCall call) {
            return new Call(call.id(), call.name(), call.arguments());
        }
    }

    /** It leaves the call's key out, since that is what a webhook is known by. */
    record Wait(String id, String tool, String arguments, Waiting.Kind kind) {
        static Wait of(Waiting waiting) {
            ToolCall call = waiting.call();
            return new Wait(call.id(), call.name(), call.arguments(), waiting.kind());
        }
    }

    record Decided(Call call, boolean approved, String by, String reason, Instant at) {}

    static ConversationView of(Run run) {
        return new ConversationView(
                state(run.outcome()),
                run.messages().stream()
                        .map(message -> new Line(message.role(), message.text()))
                        .toList(),
                run.waiting().stream().map(Wait::of).toList(),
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

package dev.tenon.agent;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.log.Tokens;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Part;
import dev.tenon.model.Usage;
import dev.tenon.run.Purpose;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Calls the model, and logs its reply with what it means. */
final class ModelTurn {
    private final Session session;
    private final Requests requests;

    ModelTurn(Session session, Requests requests) {
        this.session = session;
        this.requests = requests;
    }

    void ask(Purpose purpose) {
        RunState run = session.run();
        ModelReply reply;
        try {
            reply = send(
                    run,
                    purpose,
                    requests.of(run).cancellation(session.cancellation).build());
        } catch (RuntimeException e) {
            if (session.isCancelled()) {
                // The decider sees the same signal, and stops the run.
                return;
            }
            throw e;
        }
        if (reply.usage().totalTokens() == 0) {
            reply = reply.withUsage(
                    Usage.of(requests.fixedTokens() + run.window().tokens(), Tokens.of(reply.message())));
        }
        Meaning meaning = new Replies(session.settings, requests).read(reply, run);
        session.append(new Entry.Replied(purpose, withUniqueIds(reply, run), meaning, session.millis()));
    }

    private ModelReply send(RunState run, Purpose purpose, ModelRequest request) {
        Model model = session.settings.model();
        Audience audience = session.audience;
        if (audience.isEmpty()) {
            return requireNonNull(model.complete(request), "The model returned null, not a reply.");
        }
        audience.requesting(run, purpose, request);
        return requireNonNull(
                model.stream(request, delta -> audience.streamed(run, delta)), "The model returned null, not a reply.");
    }

    /** Servers leave ids empty, and reuse them. A result, an approval and a call's key all need one that is unique. */
    private static ModelReply withUniqueIds(ModelReply reply, RunState run) {
        List<Part> parts = new ArrayList<>(reply.message().parts());
        Set<String> used = parts.size() > 1 ? new HashSet<>() : null;
        boolean changed = false;
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i) instanceof Part.Call part) {
                ToolCall call = part.call();
                String id = call.id();
                for (int n = i + 1; id.isEmpty() || run.hasCallId(id) || (used != null && !used.add(id)); n++) {
                    id = "call_" + (run.stepCount() + 1) + "_" + n;
                }
                if (!id.equals(call.id())) {
                    parts.set(i, Part.call(ToolCall.of(id, call.name(), call.arguments())));
                    changed = true;
                }
            }
        }
        return changed ? Replies.withParts(reply, parts, true) : reply;
    }
}

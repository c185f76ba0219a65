package dev.tenon.opentelemetry;

import dev.tenon.model.Delta;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.Scope;
import java.time.Instant;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Puts a span around each model call. */
final class TracedModel implements Model {
    private final Spans spans;
    private final Model model;
    private final RunTraces traces;

    TracedModel(Spans spans, Model model, RunTraces traces) {
        this.spans = spans;
        this.model = model;
        this.traces = traces;
    }

    @Override
    public ModelReply complete(ModelRequest request) {
        return trace(request, () -> model.complete(request));
    }

    @Override
    public ModelReply stream(ModelRequest request, Consumer<Delta> deltas) {
        return trace(request, () -> model.stream(request, deltas));
    }

    @Override
    public String name() {
        return model.name();
    }

    @Override
    public String provider() {
        return model.provider();
    }

    @SuppressWarnings("try") // The scope is only there to be closed.
    private ModelReply trace(ModelRequest request, Supplier<ModelReply> call) {
        RunTrace run = traces.tree().map(RunTree::innermost).orElse(null);
        Context parent = run == null ? Context.current() : run.takeOverRequest();
        ChatSpan chat = new ChatSpan(spans, parent, name(), Instant.now());
        chat.span.setAttribute("gen_ai.provider.name", provider());
        if (run != null) {
            chat.belongsTo(run);
        }
        try (Scope ignored = chat.span.makeCurrent()) {
            chat.asked(request);
            ModelReply reply = call.get();
            chat.replied(reply, reply.model().isEmpty() ? name() : reply.model());
            return reply;
        } catch (RuntimeException | Error e) {
            spans.fail(chat.span, e);
            throw e;
        } finally {
            chat.span.end(Instant.now());
        }
    }
}

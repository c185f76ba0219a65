package dev.tenon.model;

import dev.tenon.internal.Fallbacks;
import dev.tenon.internal.Log;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** A model with another to turn to while it is down. */
record FallbackModel(Model first, Model second) implements Model, Fallbacks {
    /** The failures that say nothing against the request or the set-up. */
    private static final Set<ModelException.Kind> DOWN = EnumSet.of(
            ModelException.Kind.NETWORK,
            ModelException.Kind.SERVER,
            ModelException.Kind.RATE_LIMIT,
            ModelException.Kind.QUOTA);

    @Override
    public ModelReply complete(ModelRequest request) {
        return ask(request, Model::complete, new AtomicBoolean());
    }

    @Override
    public ModelReply stream(ModelRequest request, Consumer<Delta> deltas) {
        AtomicBoolean heard = new AtomicBoolean();
        return ask(
                request,
                (model, each) -> model.stream(each, delta -> {
                    heard.set(true);
                    deltas.accept(delta);
                }),
                heard);
    }

    private ModelReply ask(
            ModelRequest request, BiFunction<Model, ModelRequest, ModelReply> send, AtomicBoolean heard) {
        long start = System.nanoTime();
        try {
            return send.apply(first, request);
        } catch (ModelException down) {
            Optional<Duration> left = request.timeLimit().map(limit -> limit.minusNanos(System.nanoTime() - start));
            // Text that has been handed over cannot be taken back from here, and a second reply would follow it.
            if (!DOWN.contains(down.kind())
                    || heard.get()
                    || left.filter(time -> time.toMillis() <= 0).isPresent()) {
                throw down;
            }
            Log.warn("The model " + first.name() + " failed, so " + second.name() + " is asked.", down);
            try {
                ModelReply reply = send.apply(
                        second,
                        left.map(time -> request.toBuilder().timeLimit(time).build())
                                .orElse(request));
                return reply.model().isEmpty() ? reply.withModel(second.name()) : reply;
            } catch (ModelException e) {
                if (!e.equals(down)) {
                    e.addSuppressed(down);
                }
                throw e;
            }
        }
    }

    @Override
    public String name() {
        return first.name();
    }

    @Override
    public String provider() {
        return first.provider();
    }

    @Override
    public List<String> fallbackNames() {
        List<String> names = new ArrayList<>(Fallbacks.namesOf(first));
        names.add(second.name());
        names.addAll(Fallbacks.namesOf(second));
        return names;
    }
}

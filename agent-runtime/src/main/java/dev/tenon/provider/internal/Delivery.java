package dev.tenon.provider.internal;

import dev.tenon.model.Delta;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands one attempt's deltas to the listener, if there is one, and remembers it: they cannot be taken back. */
final class Delivery implements Consumer<Delta> {
    private final @Nullable Consumer<Delta> listener;
    private boolean begun;

    Delivery(@Nullable Consumer<Delta> listener) {
        this.listener = listener;
    }

    @Override
    public void accept(Delta delta) {
        begun = true;
        if (listener != null) {
            listener.accept(delta);
        }
    }

    boolean hasBegun() {
        return begun;
    }

    boolean wasHeard() {
        return begun && listener != null;
    }
}

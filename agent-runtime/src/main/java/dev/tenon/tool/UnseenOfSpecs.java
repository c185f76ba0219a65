package dev.tenon.tool;

import dev.tenon.internal.Unseen;
import org.jspecify.annotations.Nullable;

/** The loop's way to what travels unseen on a spec. */
final class UnseenOfSpecs extends Unseen {
    @Override
    public @Nullable Object childOf(Object spec) {
        return ((ToolSpec) spec).child;
    }

    @Override
    public Object withChild(Object spec, Object child) {
        return ((ToolSpec) spec).withChild(child);
    }
}

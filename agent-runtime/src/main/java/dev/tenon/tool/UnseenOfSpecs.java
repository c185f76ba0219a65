package dev.tenon.tool;

import dev.tenon.internal.Trust;
import dev.tenon.internal.Unseen;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The loop's way to what travels unseen on a spec or an observation. */
final class UnseenOfSpecs extends Unseen {
    @Override
    public @Nullable Object childOf(Object spec) {
        return ((ToolSpec) spec).child;
    }

    @Override
    public Object withChild(Object spec, Object child) {
        return ((ToolSpec) spec).withChild(child);
    }

    @Override
    public Object asGenerated(Object spec) {
        return ((ToolSpec) spec).asGenerated();
    }

    @Override
    public boolean isGenerated(Object spec) {
        return ((ToolSpec) spec).isGenerated;
    }

    @Override
    public Object valuesOf(Object context) {
        return ((ToolContext) context).forAnotherCall();
    }

    @Override
    public Trust trustOf(Object spec) {
        return ((ToolSpec) spec).trust;
    }

    @Override
    public Object withTrust(Object spec, Trust trust) {
        return ((ToolSpec) spec).withTrust(trust);
    }

    @Override
    public @Nullable String trustedPartOf(Object observation) {
        return observation instanceof Observation.Success success ? success.trustedPart : null;
    }

    @Override
    public Object written(String json, List<?> media, String trustedPart) {
        List<Media> typed = media.isEmpty()
                ? List.of()
                : media.stream().map(Media.class::cast).toList();
        return new Observation.Success(json, typed, trustedPart);
    }
}

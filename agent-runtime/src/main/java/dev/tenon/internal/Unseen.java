package dev.tenon.internal;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets the runtime reach what is no part of the public face of a {@code ToolSpec}, an {@code Observation} or a {@code ToolContext}. The spec's class installs the one instance. */
public abstract class Unseen {
    private static volatile @Nullable Unseen instance;

    protected Unseen() {}

    public static void install(Unseen access) {
        instance = access;
    }

    /** Whoever has a spec has loaded its class. */
    public static Unseen access() {
        return requireNonNull(instance);
    }

    /** The agent that does the tool's work, if one does. */
    public abstract @Nullable Object childOf(Object spec);

    public abstract Object withChild(Object spec, Object child);

    public abstract Object asGenerated(Object spec);

    public abstract boolean isGenerated(Object spec);

    /** Returns a builder with the context's values, for another call. */
    public abstract Object valuesOf(Object context);

    public abstract Trust trustOf(Object spec);

    public abstract Object withTrust(Object spec, Trust trust);

    /** The JSON of a result with null for each untrusted value, if it is as generated code wrote it. */
    public abstract @Nullable String trustedPartOf(Object observation);

    public abstract Object written(String json, List<?> media, String trustedPart);
}

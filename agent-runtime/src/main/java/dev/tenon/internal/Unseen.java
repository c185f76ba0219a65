package dev.tenon.internal;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Lets the loop put something on a {@code ToolSpec} that is no part of its public face. The spec's class installs the one instance. */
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
}

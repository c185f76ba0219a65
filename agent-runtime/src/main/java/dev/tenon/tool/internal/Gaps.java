package dev.tenon.tool.internal;

import dev.tenon.internal.Log;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What had to be left out of one result. It is logged once, however many objects have the same gap. */
public final class Gaps {
    private static final int MAX_CAUSES = 8;

    private final Set<String> unloaded = new LinkedHashSet<>();
    private final Set<String> unknownClasses = new LinkedHashSet<>();

    /** Whether a value could not be read because it was never loaded, and its session has ended. */
    public static boolean isUnloaded(Throwable thrown) {
        Throwable cause = thrown;
        for (int i = 0; cause != null && i < MAX_CAUSES; i++) {
            if (cause.getClass().getSimpleName().equals("LazyInitializationException")) {
                return true;
            }
            cause = cause.getCause();
        }
        return false;
    }

    public void noteUnloaded(String property) {
        unloaded.add(property);
    }

    public void noteUnknown(String className) {
        unknownClasses.add(className);
    }

    void log() {
        if (!unloaded.isEmpty()) {
            Log.warn("A tool's result lacks " + Names.list(List.copyOf(unloaded))
                    + ", which is lazy and was not loaded. If the model needs it, load it in the tool.");
        }
        if (!unknownClasses.isEmpty()) {
            Log.warn(
                    "A map in a tool's result holds " + Names.list(List.copyOf(unknownClasses))
                            + ", which is not plain JSON data and was not written. Give the toolbox a ResultWriter, or, if the result has a Media, return a record.");
        }
    }
}

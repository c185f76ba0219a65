package dev.tenon.tool.internal;

import dev.tenon.internal.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names of a toolbox's tools, and how a model's spelling of one is resolved. */
public final class ToolNames {
    // OpenAI's models see tools in this namespace, and sometimes write it.
    private static final String NAMESPACE = "functions.";

    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> indexes = new HashMap<>();

    /** Adds the next name. Call this only while building the toolbox. */
    public void add(String name) {
        if (indexes.putIfAbsent(name, names.size()) != null) {
            throw new IllegalArgumentException("Two tools are named " + name
                    + ". Rename one with @Tool(name = ...), or give one toolbox a prefix with prefixed(...).");
        }
        names.add(name);
    }

    /** Returns the index of the tool that the name can only mean, or -1. */
    public int resolve(@Nullable String name) {
        Integer exact = indexes.get(name);
        if (exact != null || name == null) {
            return exact == null ? -1 : exact;
        }
        String bare = name.startsWith(NAMESPACE) ? name.substring(NAMESPACE.length()) : name;
        exact = indexes.get(bare);
        return exact != null ? exact : Names.onlyAlike(names, bare);
    }

    /** Tells the model that a name does not resolve, and what it can call. */
    public String unknown(@Nullable String name) {
        String given = name == null ? "" : name;
        String start = "There is no tool named " + Texts.quote(given) + ", so nothing was run. ";
        if (names.isEmpty()) {
            return start + "No tools are available; answer without one.";
        }
        List<String> nearest = Names.nearest(names, given);
        String hint = nearest.isEmpty() ? "" : "Did you mean " + String.join(" or ", nearest) + "? ";
        return start + hint + "Call one of these by its exact name: " + Names.list(names) + ".";
    }
}

package dev.tenon.testing;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.internal.json.Json;
import dev.tenon.tool.ToolSpec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Digests of each tool of a request. They play no part in matching, and only explain a request that has no match. */
record ToolDigests(Map<String, Digests> byName) {
    static final String FIELD = "toolDigests";

    private static final int MOST_NAMED = 10;

    record Digests(String description, String schema) {}

    static ToolDigests of(List<ToolSpec> tools) {
        Map<String, Digests> byName = new LinkedHashMap<>();
        tools.forEach(tool -> byName.put(tool.name(), new Digests(digest(tool.description()), digest(tool.schema()))));
        return new ToolDigests(byName);
    }

    private static String digest(String text) {
        return Fingerprint.digest(Stream.of(text)).substring(0, 8);
    }

    /** Reads an array, whose order a formatter keeps. */
    static ToolDigests read(Json tools) {
        Map<String, Digests> byName = new LinkedHashMap<>();
        for (Json tool : tools.values()) {
            byName.put(
                    tool.get("name").text(),
                    new Digests(
                            tool.get("description").text(), tool.get("schema").text()));
        }
        return new ToolDigests(byName);
    }

    void write(JsonGenerator out) throws IOException {
        out.writeArrayFieldStart(FIELD);
        for (Map.Entry<String, Digests> tool : byName.entrySet()) {
            out.writeStartObject();
            out.writeStringField("name", tool.getKey());
            out.writeStringField("description", tool.getValue().description());
            out.writeStringField("schema", tool.getValue().schema());
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    /** Says how these tools differ from the recorded ones, given that they do. */
    String changesSince(ToolDigests recorded) {
        List<String> changes = new ArrayList<>();
        byName.forEach((name, now) -> {
            Digests before = recorded.byName.get(name);
            if (before == null) {
                changes.add(name + " is new");
                return;
            }
            if (!before.description().equals(now.description())) {
                changes.add("the description of " + name + " has changed");
            }
            if (!before.schema().equals(now.schema())) {
                changes.add("the schema of " + name + " has changed");
            }
        });
        recorded.byName.keySet().stream()
                .filter(name -> !byName.containsKey(name))
                .forEach(name -> changes.add(name + " is gone"));
        if (changes.isEmpty()) {
            return "their order has changed";
        }
        if (changes.size() > MOST_NAMED) {
            return String.join("; ", changes.subList(0, MOST_NAMED)) + "; and " + (changes.size() - MOST_NAMED)
                    + " more";
        }
        return String.join("; ", changes);
    }
}

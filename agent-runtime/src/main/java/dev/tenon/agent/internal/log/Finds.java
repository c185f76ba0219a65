package dev.tenon.agent.internal.log;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The tools that searches have found, oldest first. A compaction drops those whose last search has left the window. */
public record Finds(List<Find> all) {
    static final Finds NONE = new Finds(List.of());

    /** The position is that of the window's message which last made the search. */
    public record Find(String tool, int position) {}

    Finds after(Entry entry, Window before) {
        if (entry instanceof Entry.Found found) {
            int position = before.sources().lastIndexOf(Window.Source.MODEL);
            Map<String, Find> byName = new LinkedHashMap<>();
            all.forEach(find -> byName.put(find.tool(), find));
            found.tools().forEach(tool -> byName.put(tool, new Find(tool, position)));
            return new Finds(List.copyOf(byName.values()));
        } else if (entry instanceof Entry.Compacted compacted && !all.isEmpty()) {
            // One note takes the place of the messages that leave.
            return new Finds(all.stream()
                    .filter(find -> find.position() >= compacted.keepFrom())
                    .map(find -> new Find(find.tool(), find.position() - compacted.keepFrom() + 1))
                    .toList());
        }
        return this;
    }
}

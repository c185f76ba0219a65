package dev.tenon.processor.contract;

import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.model.Labels;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The changes to a tool's labels after which the injection guard would let more calls through. */
final class LabelChanges {
    private LabelChanges() {}

    static List<String> between(Map<String, Object> before, Map<String, Object> now) {
        List<String> changes = new ArrayList<>();
        List<String> untrusted = paths(now, Manifest.UNTRUSTED);
        for (String path : paths(before, Manifest.UNTRUSTED)) {
            if (untrusted.stream().noneMatch(other -> covers(other, path))) {
                changes.add(
                        path.equals(Labels.WHOLE)
                                ? "its whole result is no longer @Untrusted"
                                : path + " in its result is no longer @Untrusted");
            }
        }
        List<String> oldDestinations = paths(before, Manifest.DESTINATIONS);
        List<String> newDestinations = paths(now, Manifest.DESTINATIONS);
        oldDestinations.stream()
                .filter(path -> !newDestinations.contains(path))
                .forEach(path -> changes.add(path + " is no longer a @Destination"));
        if (!now.containsKey("readOnly")) {
            newDestinations.stream()
                    .filter(path -> !oldDestinations.contains(path))
                    .forEach(path -> changes.add(
                            path + " is now a @Destination, so a known value there can let the write run unasked"));
        }
        return changes;
    }

    private static boolean covers(String outer, String path) {
        return outer.equals(Labels.WHOLE) || outer.equals(path) || path.startsWith(outer + ".");
    }

    private static List<String> paths(Map<String, Object> tool, String key) {
        return JsonText.asList(tool.get(key)).stream().map(String::valueOf).toList();
    }
}

package dev.tenon.processor.model;

import java.util.List;
import java.util.Set;

/**
 * What the injection guard is told of a tool.
 *
 * @param untrusted the paths of the untrusted parts of its result, or just {@link #WHOLE}
 */
public record Labels(List<String> untrusted, List<String> destinations) {
    public static final String WHOLE = "**";

    public static Labels of(ToolModel tool, Definitions definitions) {
        Shape result = tool.result().shape();
        Set<String> untrusted = Set.of();
        if (tool.isWhollyUntrusted()) {
            untrusted = Set.of(WHOLE);
        } else if (result != null) {
            untrusted = Paths.ofLabel(definitions, Property.Label.UNTRUSTED).in(result);
        }
        Set<String> destinations =
                Paths.ofLabel(definitions, Property.Label.DESTINATION).among(tool.parameters());
        return new Labels(List.copyOf(untrusted), List.copyOf(destinations));
    }
}

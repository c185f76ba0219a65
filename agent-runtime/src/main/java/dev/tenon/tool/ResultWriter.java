package dev.tenon.tool;

/**
 * Writes the results that the compiler cannot write in full, such as one that holds an {@code Object} or has a custom
 * serializer. Pass your application's own mapper to a generated toolbox:
 *
 * <pre>
 * Toolbox shop = ShopToolbox.of(service, mapper::writeValueAsString);
 * </pre>
 *
 * The Javadoc of that factory names the tools whose results it gets. All others are written by generated code.
 */
@FunctionalInterface
public interface ResultWriter {
    /** Returns what the model reads of a whole result. If this throws, the model is told that the tool ran. */
    String write(Object value) throws Exception;
}

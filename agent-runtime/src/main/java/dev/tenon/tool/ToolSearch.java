package dev.tenon.tool;

import java.util.List;

/**
 * Finds the tools that fit a request. Implement it to search by embeddings, or anything else.
 *
 * <pre>{@code
 * List<ToolSpec> best = ToolSearch.of(catalogue.specs()).find("refund a card payment", 5);
 * }</pre>
 */
@FunctionalInterface
public interface ToolSearch {
    /** Returns at most so many tools, the best first, and none if nothing fits. It is called from many threads. */
    List<ToolSpec> find(String query, int limit);

    /**
     * Returns a search that ranks by words (BM25) over names, descriptions, parameters and enum constants. Its index is
     * built on first use.
     */
    static ToolSearch of(List<ToolSpec> tools) {
        return new WordSearch(tools);
    }
}

package dev.tenon.benchmarks.langchain4j;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.internal.Json;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.service.tool.search.ToolSearchRequest;
import dev.langchain4j.service.tool.search.ToolSearchStrategy;
import dev.langchain4j.service.tool.search.simple.SimpleToolSearchStrategy;
import java.util.List;
import java.util.Map;

/** LangChain4j's search by keywords, with its defaults. It reads only a tool's name and description, and finds five. */
public final class KeywordSearch {
    private final ToolSearchStrategy strategy = new SimpleToolSearchStrategy();
    private final List<ToolSpecification> tools;

    public KeywordSearch(Map<String, String> descriptionsByName) {
        this.tools = descriptionsByName.entrySet().stream()
                .map(tool -> ToolSpecification.builder()
                        .name(tool.getKey())
                        .description(tool.getValue())
                        .build())
                .toList();
    }

    /** It takes a list of single words, so it is given those of the query. */
    public List<String> find(String query) {
        String arguments = Json.toJson(Map.of("terms", List.of(query.split("[^\\p{L}\\p{N}]+", -1))));
        return strategy.search(ToolSearchRequest.builder()
                        .toolExecutionRequest(ToolExecutionRequest.builder()
                                .name("tool_search_tool")
                                .arguments(arguments)
                                .build())
                        .searchableTools(tools)
                        .invocationContext(InvocationContext.builder().build())
                        .build())
                .foundToolNames();
    }
}

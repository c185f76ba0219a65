package dev.tenon.tool;

import dev.tenon.internal.Texts;
import dev.tenon.internal.json.Json;
import dev.tenon.tool.internal.search.Bm25;
import dev.tenon.tool.internal.search.Terms;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The search by words. It says which of a tool's texts count, and leaves the ranking to {@link Bm25}. */
final class WordSearch implements ToolSearch {
    private static final int MAX_QUERY = 4000;
    private static final Set<String> TEXTS = Set.of("description", "title", "const");
    private static final Set<String> NAMED_SCHEMAS = Set.of("properties", "$defs", "definitions");

    private final List<ToolSpec> tools;
    private volatile @Nullable Bm25 index;

    WordSearch(List<ToolSpec> tools) {
        this.tools = List.copyOf(tools);
    }

    @Override
    public List<ToolSpec> find(String query, int limit) {
        if (limit < 0) {
            throw new IllegalArgumentException("The limit of a search is " + limit + ". Give zero or more.");
        }
        List<ToolSpec> found = new ArrayList<>();
        for (int place : index().best(Terms.of(Texts.head(query, MAX_QUERY)), limit)) {
            found.add(tools.get(place));
        }
        return Collections.unmodifiableList(found);
    }

    private Bm25 index() {
        Bm25 built = index;
        return built != null ? built : buildOnce();
    }

    private synchronized Bm25 buildOnce() {
        Bm25 built = index;
        if (built == null) {
            built = new Bm25(
                    tools.size(),
                    List.of(
                            field(2, tool -> Terms.of(tool.name())),
                            field(1, tool -> Terms.of(tool.description())),
                            // Parameters say what a tool takes, and less of what it is for.
                            field(0.5, WordSearch::termsOfParameters)));
            index = built;
        }
        return built;
    }

    private Bm25.Field field(double weight, Function<ToolSpec, List<String>> termsOf) {
        return new Bm25.Field(weight, tools.stream().map(termsOf).toList());
    }

    private static List<String> termsOfParameters(ToolSpec tool) {
        List<String> terms = new ArrayList<>();
        addTerms(Json.parse(tool.schema()), terms);
        return terms;
    }

    private static void addTerms(Json schema, List<String> terms) {
        for (int i = 0; i < schema.values().size(); i++) {
            String keyword = schema.isObject() ? schema.names().get(i) : "";
            Json member = schema.values().get(i);
            if (NAMED_SCHEMAS.contains(keyword)) {
                member.names().forEach(key -> terms.addAll(Terms.of(key)));
                member.values().forEach(named -> addTerms(named, terms));
            } else if (keyword.equals("enum")) {
                member.values().forEach(constant -> terms.addAll(Terms.of(constant.text())));
            } else if (TEXTS.contains(keyword)) {
                terms.addAll(Terms.of(member.text()));
            } else {
                addTerms(member, terms);
            }
        }
    }
}

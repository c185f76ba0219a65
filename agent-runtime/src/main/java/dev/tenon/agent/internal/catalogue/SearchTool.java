package dev.tenon.agent.internal.catalogue;

import static java.util.stream.Collectors.joining;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.settings.AgentSettings;
import dev.tenon.agent.internal.settings.Phrase;
import dev.tenon.agent.internal.settings.Phrases;
import dev.tenon.internal.Texts;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolException;
import dev.tenon.tool.ToolSearch;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import dev.tenon.tool.TypedCall;
import dev.tenon.tool.dispatch.Codecs;
import dev.tenon.tool.dispatch.FieldWriter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The tool with which a model finds others. What it finds is listed from the next request on. */
final class SearchTool implements BuiltInTool {
    private static final int FINDS = 5;
    private static final int MAX_QUERY = 4000;
    private static final int MAX_DESCRIPTION = 160;
    private static final String SCHEMA = """
            {"type":"object","properties":{"query":{"type":"string","description":"What the tool must do, in a few words."}},\
            "required":["query"],"additionalProperties":false}""";

    private final Map<String, ToolSpec> searchable;
    private final ToolSearch search;
    private final ToIntFunction<Predicate<ToolSpec>> roomForFinds;
    private final Phrases phrases;
    private final Toolbox reader;

    private record Query(String tool, String text) implements TypedCall {
        @Override
        public ToolCall toCall() {
            return FieldWriter.arguments().put("query", text, Codecs.STRING).toCall(tool);
        }
    }

    SearchTool(
            AgentSettings settings, Map<String, ToolSpec> searchable, ToIntFunction<Predicate<ToolSpec>> roomForFinds) {
        this.roomForFinds = roomForFinds;
        this.searchable = searchable;
        this.search =
                Objects.requireNonNullElseGet(settings.search(), () -> ToolSearch.of(List.copyOf(searchable.values())));
        this.phrases = settings.phrases();
        String name = Catalogue.freeName("find_tools", settings.tools().specs());
        this.reader = new ArgumentsReader(
                ToolSpec.builder(name, phrases.get(Phrase.SEARCH_TOOL), SCHEMA)
                        .readOnly(true)
                        .repeatable(true)
                        .build(),
                in -> {
                    in.expect("query");
                    String query = in.required("query", Codecs.STRING.notBlank());
                    return query != null && in.valid() ? new Query(name, query) : null;
                });
    }

    @Override
    public ToolSpec spec() {
        return reader.specs().get(0);
    }

    @Override
    public Preparation prepare(String arguments, Predicate<ToolSpec> isPermitted) {
        return reader.prepare(spec().name(), arguments);
    }

    @Override
    public Handled handle(PreparedCall call, RunState run, Predicate<ToolSpec> isPermitted) {
        int room = roomForFinds.applyAsInt(isPermitted);
        if (room <= 0) {
            ToolException full =
                    new ToolException("The list of tools is full, so no more can be added. Use those that are listed.");
            return new Handled(null, Observation.Failed.of(spec().name(), full));
        }
        List<ToolSpec> found;
        try {
            found = find(Texts.head(call.as(Query.class).orElseThrow().text(), MAX_QUERY), isPermitted).stream()
                    .limit(room)
                    .toList();
        } catch (RuntimeException e) {
            return new Handled(null, Observation.Failed.of(spec().name(), e));
        }
        if (found.isEmpty()) {
            return new Handled(null, new Observation.Success(phrases.get(Phrase.NOTHING_FOUND)));
        }
        String lines = found.stream()
                .map(tool -> "- " + tool.name() + ": " + Texts.oneLine(tool.description(), MAX_DESCRIPTION))
                .collect(joining("\n"));
        return new Handled(
                new Entry.Found(found.stream().map(ToolSpec::name).toList()),
                new Observation.Success(phrases.get(Phrase.FOUND, "tools", lines)));
    }

    /** Tools that are not permitted must not use up the places, so the search is asked for more if any were among the best. */
    private List<ToolSpec> find(String query, Predicate<ToolSpec> isPermitted) {
        List<ToolSpec> best = search.find(query, FINDS);
        List<ToolSpec> usable = usable(best, isPermitted);
        boolean mayHaveMore = usable.size() < FINDS && best.size() >= FINDS;
        return mayHaveMore ? usable(search.find(query, searchable.size()), isPermitted) : usable;
    }

    private List<ToolSpec> usable(List<ToolSpec> ranked, Predicate<ToolSpec> isPermitted) {
        return ranked.stream()
                .flatMap(this::known)
                .distinct()
                .filter(isPermitted)
                .limit(FINDS)
                .toList();
    }

    /** A user's search still gives the old specs after the agent's tools have got a prefix. */
    private Stream<ToolSpec> known(ToolSpec found) {
        ToolSpec named = searchable.get(found.name());
        if (named != null) {
            return Stream.of(named);
        }
        return searchable.values().stream()
                .filter(tool -> tool.name().endsWith(found.name())
                        && tool.description().equals(found.description())
                        && tool.schema().equals(found.schema()));
    }
}

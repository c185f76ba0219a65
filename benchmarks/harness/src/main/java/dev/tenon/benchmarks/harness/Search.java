package dev.tenon.benchmarks.harness;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.agent.Agent;
import dev.tenon.benchmarks.langchain4j.KeywordSearch;
import dev.tenon.model.ModelRequest;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolSearch;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import dev.tenon.tool.internal.search.Terms;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The search for tools, on the public catalogue in the folder that {@code TENON_CORPORA} names. */
final class Search {
    private static final int WARM_UPS = 5;
    private static final int SAMPLES = 7;

    private record Request(String text, String tool) {}

    private final List<ToolSpec> catalogue;
    private final List<Request> requests;

    private Search(Path folder) throws IOException {
        this.catalogue = records(folder.resolve("tools.jsonl"))
                .map(each -> ToolSpec.builder(
                                each.get("name").asText(),
                                each.get("description").asText(),
                                each.get("schema").toString())
                        .build())
                .toList();
        this.requests = records(folder.resolve("requests.jsonl"))
                .map(each ->
                        new Request(each.get("text").asText(), each.get("tool").asText()))
                .toList();
    }

    private static Stream<JsonNode> records(Path file) throws IOException {
        return Files.readAllLines(file).stream().map(LoopbackModel::json);
    }

    static void print() throws IOException {
        Path folder = Path.of(System.getenv().getOrDefault("TENON_CORPORA", "../../shared/corpora"), "catalogue");
        if (!Files.isDirectory(folder)) {
            System.out.println("The search is not measured: there is no " + folder
                    + ". Name the corpora's folder in TENON_CORPORA.");
            return;
        }
        Search search = new Search(folder);
        search.printRecall();
        search.printGrowth();
    }

    private void printRecall() {
        Map<String, String> descriptions = new LinkedHashMap<>();
        catalogue.forEach(tool -> descriptions.put(tool.name(), tool.description()));
        Table table = new Table(requests.size() + " requests for " + catalogue.size() + " tools");
        measure(table, "Tenon", byNames(ToolSearch.of(catalogue)));
        KeywordSearch keywords = new KeywordSearch(descriptions);
        measure(table, "LangChain4j, given every word", keywords::find);
        measure(
                table,
                "LangChain4j, given the stems that Tenon keeps",
                query -> keywords.find(String.join(" ", Terms.of(query))));
        table.print();
    }

    private static Function<String, List<String>> byNames(ToolSearch search) {
        return query -> search.find(query, 5).stream().map(ToolSpec::name).toList();
    }

    private void measure(Table table, String row, Function<String, List<String>> search) {
        table.put(row, "Right tool among five", "%.1f%%", 100.0 * hits(search) / requests.size());
        table.put(row, "A search", "%,.0f µs", cpuNanos(() -> hits(search)) / 1000.0 / requests.size());
    }

    private long hits(Function<String, List<String>> search) {
        return requests.stream()
                .filter(request -> search.apply(request.text()).contains(request.tool()))
                .count();
    }

    private void printGrowth() {
        Table table = new Table("Searchable tools");
        for (int count : List.of(1000, 10_000)) {
            List<ToolSpec> tools =
                    IntStream.range(0, count).mapToObj(this::copyOfATool).toList();
            Function<String, List<String>> search = byNames(ToolSearch.of(tools));
            String row = String.format(Locale.ROOT, "%,d", count);
            table.put(
                    row,
                    "Building the index",
                    "%.1f ms",
                    cpuNanos(() -> ToolSearch.of(tools).find("", 1)) / 1e6);
            table.put(row, "Its memory", "%.1f MB", bytesOfIndex(tools) / 1e6);
            table.put(row, "A search", "%,.0f µs", cpuNanos(() -> hits(search)) / 1000.0 / requests.size());
            table.put(
                    row,
                    "Of their text, the first request holds",
                    "%.3f%%",
                    100.0 * firstRequest(tools) / characters(tools));
        }
        table.print();
    }

    private ToolSpec copyOfATool(int number) {
        ToolSpec tool = catalogue.get(number % catalogue.size());
        return ToolSpec.builder(
                        "t" + number + "_"
                                + tool.name()
                                        .substring(0, Math.min(50, tool.name().length())),
                        tool.description(),
                        tool.schema())
                .build();
    }

    private static long bytesOfIndex(List<ToolSpec> tools) {
        long before = usedBytes();
        ToolSearch search = ToolSearch.of(tools);
        try {
            search.find("", 1);
            return usedBytes() - before;
        } finally {
            Reference.reachabilityFence(search);
        }
    }

    private static long usedBytes() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static long firstRequest(List<ToolSpec> tools) {
        ScriptedModel model = ScriptedModel.builder().answer("Done.").build();
        Toolbox all = Toolbox.of(tools.stream()
                .map(spec -> Toolbox.of(spec, (arguments, context) -> new Observation.Success("")))
                .toArray(Toolbox[]::new));
        Agent.builder().model(model).searchable(all).build().run("Go.");
        ModelRequest first = model.requests().get(0);
        return first.instructions().length() + characters(first.tools());
    }

    private static long characters(List<ToolSpec> tools) {
        return tools.stream()
                .mapToLong(tool -> (tool.name() + tool.description() + tool.schema()).length())
                .sum();
    }

    private static long cpuNanos(Runnable work) {
        long[] nanos = new long[SAMPLES];
        for (int i = -WARM_UPS; i < SAMPLES; i++) {
            long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            work.run();
            nanos[Math.max(0, i)] = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
        }
        return Table.median(Arrays.stream(nanos));
    }
}

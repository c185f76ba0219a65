package dev.tenon.benchmarks.harness;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;

/** Results as a Markdown table, with rows and columns in the order of their first use. */
final class Table {
    private final String title;
    private final Set<String> columns = new LinkedHashSet<>();
    private final Map<String, Map<String, String>> rows = new LinkedHashMap<>();

    Table(String title) {
        this.title = title;
    }

    @SuppressWarnings("AnnotateFormatMethod") // its annotation would be one more dependency
    void put(String row, String column, String format, Object... values) {
        columns.add(column);
        rows.computeIfAbsent(row, name -> new HashMap<>()).put(column, String.format(Locale.ROOT, format, values));
    }

    void print() {
        System.out.printf(
                "%n| %s | %s |%n|%s%n", title, String.join(" | ", columns), "---|".repeat(columns.size() + 1));
        rows.forEach((row, cells) -> System.out.printf(
                "| %s | %s |%n",
                row,
                String.join(
                        " | ",
                        columns.stream()
                                .map(column -> cells.getOrDefault(column, ""))
                                .toList())));
    }

    static long median(LongStream samples) {
        long[] sorted = samples.sorted().toArray();
        return sorted[sorted.length / 2];
    }
}

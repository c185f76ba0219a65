package dev.tenon.eval.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.json.Json;
import dev.tenon.model.Prices;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.store.RunStoreException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a page for each run in a store's folder, and an index. It holds one run at a time, and only reads the store. */
final class StorePages {
    private static final String EXTENSION = ".jsonl";
    /** The store gives only such names, so a page can have its file's name whatever the run's id. */
    private static final Pattern STORED_NAME = Pattern.compile("run(?:-([a-z0-9_-]{1,100})|~[0-9a-f]{64})\\.jsonl");

    /** A run that cannot be read has no page. */
    record Row(
            String id,
            Status status,
            String title,
            String facts,
            @Nullable String page,
            @Nullable Instant at) {}

    private final Path runs;
    private final Path pages;
    private final @Nullable Prices prices;

    StorePages(Path runs, Path pages, @Nullable Prices prices) {
        this.runs = runs;
        this.pages = pages;
        this.prices = prices;
    }

    /** Unlike the store's own list, this has the files that are too damaged to name their run. */
    private static List<String> fileNames(Path runs) throws IOException {
        try (Stream<Path> files = Files.list(runs)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> (name.startsWith("run-") || name.startsWith("run~")) && name.endsWith(EXTENSION))
                    .sorted()
                    .toList();
        }
    }

    List<Row> write() throws IOException {
        Files.createDirectories(pages);
        List<Row> rows = new ArrayList<>();
        for (String name : fileNames(runs)) {
            Row row = write(name);
            if (row.page() == null) {
                Files.deleteIfExists(pages.resolve(pageOf(name)));
            }
            rows.add(row);
        }
        rows.sort(Comparator.comparing((Row row) -> Objects.requireNonNullElse(row.at(), Instant.MAX))
                .reversed());
        Files.writeString(pages.resolve("index.html"), index(rows));
        return rows;
    }

    private Row write(String fileName) throws IOException {
        Matcher name = STORED_NAME.matcher(fileName);
        if (!name.matches()) {
            return unread(fileName, "Damaged", "The store gives no file this name. Was it renamed or copied?");
        }
        String id = name.group(1) != null ? name.group(1) : idInHeader(runs.resolve(fileName));
        if (id.isEmpty()) {
            return unread(fileName, "Damaged", "Its first line, which names the run, cannot be read.");
        }
        try {
            List<String> entries = RunStore.inFolder(runs).read(id);
            if (entries.isEmpty()) {
                return unread(id, "Damaged", fileName + " holds no whole entry.");
            }
            return write(LogReader.stored(id, entries), entries, pageOf(fileName));
        } catch (RunStoreException e) {
            String label = switch (e.kind()) {
                case NEWER_FORMAT -> "Newer format";
                case UNAVAILABLE -> "Unreadable";
                default -> "Damaged";
            };
            return unread(id, label, String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            return unread(id, "Damaged", "The entries of " + fileName + " do not make a run: " + e);
        }
    }

    private Row write(Run run, List<String> entries, String page) throws IOException {
        Instant first = timeOf(entries.get(0));
        Instant last = timeOf(entries.get(entries.size() - 1));
        Markup subtitle = new Markup().open("p", "aside").link("index.html", "All runs");
        if (first != null && last != null) {
            subtitle.text(" · " + Figures.time(first) + " to " + Figures.time(last));
        }
        RunView view = new RunView(new Page(), run, prices, 2);
        Files.writeString(pages.resolve(page), view.document(subtitle.close("p")));
        String facts = (last == null ? "" : Figures.time(last) + " · ")
                + new Totals(prices).add(run).brief();
        if (!run.waiting().isEmpty()) {
            facts += " · " + Figures.count(run.waiting().size(), "call") + " waiting";
        }
        return new Row(run.id(), Status.of(run.outcome()), view.title(), facts, page, last);
    }

    private static String pageOf(String fileName) {
        return fileName.replace(EXTENSION, ".html");
    }

    private static Row unread(String id, String label, String why) {
        return new Row(id, Status.bad(label), why, "", null, null);
    }

    private static String idInHeader(Path file) {
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
            String header = Objects.requireNonNullElse(lines.readLine(), "");
            return Json.parse(header.substring(Math.max(0, header.indexOf('{'))))
                    .get("id")
                    .text();
        } catch (IOException unreadable) {
            return "";
        }
    }

    private static @Nullable Instant timeOf(String entry) {
        try {
            return Instant.parse(Json.parse(entry).get("at").text());
        } catch (DateTimeException absent) {
            return null;
        }
    }

    private static String index(List<Row> rows) {
        String title = Figures.count(rows.size(), "run");
        Markup html = new Markup()
                .open("header", "")
                .element("p", "eyebrow", "Stored runs, the latest first")
                .element("h1", "", title);
        Map<Status, Integer> counts = new LinkedHashMap<>();
        rows.forEach(row -> counts.merge(row.status(), 1, Integer::sum));
        html.open("p", "");
        counts.forEach((status, count) ->
                html.badge(new Status(status.label() + ": " + Figures.number(count), status.tone())));
        html.close("p").close("header").open("ul", "runs");
        for (Row row : rows) {
            html.open("li", "")
                    .open("div", "")
                    .badge(row.status())
                    .close("div")
                    .open("div", "")
                    .open("p", "");
            if (row.page() == null) {
                html.text(row.title());
            } else {
                html.link(row.page(), row.title());
            }
            html.close("p").open("p", "aside").element("bdi", "mono", row.id()).close("p");
            html.element("p", "aside", row.facts()).close("div").close("li").raw("\n");
        }
        return Page.document(title, html.close("ul"));
    }
}

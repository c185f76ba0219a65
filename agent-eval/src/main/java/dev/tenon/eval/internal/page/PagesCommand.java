package dev.tenon.eval.internal.page;

import dev.tenon.internal.Texts;
import dev.tenon.model.Prices;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The command that turns a folder of runs into pages. */
public final class PagesCommand {
    private static final String USAGE = """
            Usage: dev.tenon.eval.RunPage RUNS PAGES [--price MODEL=INPUT,OUTPUT[,CACHE_READ,CACHE_WRITE]]...
              RUNS     the folder that was given to RunStore.inFolder
              PAGES    the folder to write index.html and a page for each run in
              --price  a model's prices for a million tokens""";

    private final List<Path> folders = new ArrayList<>();
    private Prices.@Nullable Builder prices;

    private PagesCommand() {}

    /** Returns the exit status: 2 for wrong arguments, 1 if a folder cannot be read or written, and else 0. */
    public static int run(List<String> arguments, PrintStream out, PrintStream err) {
        if (arguments.contains("--help") || arguments.contains("-h")) {
            out.println(USAGE);
            return 0;
        }
        try {
            PagesCommand command = new PagesCommand();
            command.read(arguments.iterator());
            command.write(out);
            return 0;
        } catch (IllegalArgumentException e) {
            err.println(Texts.printable(String.valueOf(e.getMessage())));
            err.println(USAGE);
            return 2;
        } catch (IOException e) {
            err.println("The pages could not be written (" + Texts.printable(e.toString())
                    + "). Check the folders' permissions and the disk.");
            return 1;
        }
    }

    private void read(Iterator<String> arguments) {
        while (arguments.hasNext()) {
            String argument = arguments.next();
            if (argument.equals("--price")) {
                addPrice(arguments.hasNext() ? arguments.next() : "");
            } else if (argument.startsWith("-")) {
                throw new IllegalArgumentException("There is no option " + argument + ".");
            } else {
                folders.add(Path.of(argument).toAbsolutePath().normalize());
            }
        }
        if (folders.size() != 2) {
            throw new IllegalArgumentException(
                    "Name two folders, the runs' and the pages'. You named " + folders.size() + ".");
        }
    }

    private void addPrice(String price) {
        int equals = price.lastIndexOf('=');
        String[] rates = price.substring(equals + 1).split(",", -1);
        boolean areNumbers = Arrays.stream(rates).allMatch(rate -> rate.matches("\\d*\\.?\\d+"));
        if (equals < 1 || !areNumbers || (rates.length != 2 && rates.length != 4)) {
            throw new IllegalArgumentException("The price " + Texts.quote(price)
                    + " cannot be read. Write it as in --price small-model=0.25,2.00");
        }
        double[] values = Arrays.stream(rates).mapToDouble(Double::parseDouble).toArray();
        String model = price.substring(0, equals);
        if (prices == null) {
            prices = Prices.builder();
        }
        if (values.length == 2) {
            prices.perMillionTokens(model, values[0], values[1]);
        } else {
            prices.perMillionTokens(model, values[0], values[1], values[2], values[3]);
        }
    }

    private void write(PrintStream out) throws IOException {
        Path runs = folders.get(0);
        Path pages = folders.get(1);
        check(runs, pages);
        List<StorePages.Row> rows = new StorePages(runs, pages, prices == null ? null : prices.build()).write();
        int written = 0;
        for (StorePages.Row row : rows) {
            if (row.page() == null) {
                out.println(Texts.printable(row.status().label() + ": " + Texts.quote(row.id()) + ". " + row.title()));
            } else {
                written++;
            }
        }
        if (rows.isEmpty()) {
            out.println(runs + " holds no runs, whose files are named as in run-17.jsonl.");
        }
        out.println("Wrote " + Figures.count(written, "page") + " and " + pages.resolve("index.html"));
    }

    private static Path nearestExisting(Path path) {
        Path parent = path.getParent();
        return parent == null || Files.exists(path) ? path : nearestExisting(parent);
    }

    private static void check(Path runs, Path pages) throws IOException {
        if (!Files.isDirectory(runs)) {
            String problem = Files.exists(runs) ? " is a file" : " does not exist";
            throw new IllegalArgumentException(runs + problem + ". Name the folder that holds the runs.");
        }
        if (Files.exists(pages) && !Files.isDirectory(pages)) {
            throw new IllegalArgumentException(pages + " is a file. Name a folder for the pages.");
        }
        if (nearestExisting(pages).toRealPath().startsWith(runs.toRealPath())) {
            throw new IllegalArgumentException(pages + " is in the store. Name a folder outside it for the pages.");
        }
    }
}

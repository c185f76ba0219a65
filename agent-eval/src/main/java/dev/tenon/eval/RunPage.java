package dev.tenon.eval;

import static java.util.Objects.requireNonNull;

import dev.tenon.eval.internal.page.PagesCommand;
import dev.tenon.eval.internal.page.RunView;
import dev.tenon.model.Prices;
import dev.tenon.run.Run;
import java.util.List;

/**
 * Shows a run as one HTML file, which needs no script and loads nothing from elsewhere. It holds all that users, models
 * and tools wrote, so share it as you would the run.
 *
 * <pre>{@code
 * Files.writeString(Path.of("run.html"), RunPage.of(run));
 * }</pre>
 */
public final class RunPage {
    private RunPage() {}

    /** Returns the page of a run that an agent returned. Save it as UTF-8. */
    public static String of(Run run) {
        return RunView.document(run, null);
    }

    /** Returns the page with what the run and each step cost. It names any model that has no price. */
    public static String of(Run run, Prices prices) {
        return RunView.document(run, requireNonNull(prices, "prices"));
    }

    /**
     * Writes an index and a page for each run in a store's folder, which it does not change. The arguments are that
     * folder and one for the pages; {@code --help} tells the rest. On an error it ends the process.
     */
    public static void main(String[] arguments) {
        int status = PagesCommand.run(List.of(arguments), System.out, System.err);
        if (status != 0) {
            System.exit(status);
        }
    }
}

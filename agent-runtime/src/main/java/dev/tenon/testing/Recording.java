package dev.tenon.testing;

import static java.util.Objects.requireNonNull;

import dev.tenon.model.Model;
import java.nio.file.Path;

/**
 * Keeps what a real model said in a file, and plays it back offline. The file has one line of JSON for each request. It
 * holds no key, header or URL path, but does hold the replies and the start of each request's last message.
 *
 * <p>This records on the first run, which needs a key, and replays from then on:
 *
 * <pre>{@code
 * Path file = Path.of("src/test/resources/weather.jsonl");
 * Model model = Files.exists(file)
 *         ? Recording.replay(file)
 *         : Recording.record(OpenAi.responses("your-model").build(), file);
 * }</pre>
 */
public final class Recording {
    private Recording() {}

    /** Returns a model that asks a real one, and writes every reply and failure to the file, which it first empties. */
    public static Model record(Model model, Path file) {
        return new Recorder(requireNonNull(model, "model"), file);
    }

    /**
     * Returns a model that answers each request as it was answered when recorded, in any order. It throws {@link
     * AssertionError} for a request that was not recorded, saying what differs.
     */
    public static Model replay(Path file) {
        return new Replayer(file, true);
    }

    /** As {@link #replay}, but gives the replies in order whatever is asked: for tools whose results vary, as with the time. */
    public static Model replayInOrder(Path file) {
        return new Replayer(file, false);
    }
}

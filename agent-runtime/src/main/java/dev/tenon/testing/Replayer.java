package dev.tenon.testing;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.json.Json;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.internal.Stored;
import dev.tenon.model.internal.StoredReplies;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays a recording. Each exchange is given once. */
final class Replayer implements Model {
    private record Exchange(
            Fingerprint request,
            String asked,
            @Nullable ModelReply reply,
            @Nullable ModelException failure) {}

    private final Path file;
    private final boolean matches;
    private final List<Exchange> unused = new ArrayList<>();

    Replayer(Path file, boolean matches) {
        this.file = file;
        this.matches = matches;
        List<String> lines;
        try {
            lines = Files.readString(file).replaceFirst("^\uFEFF", "").lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "The recording " + file + " cannot be read as UTF-8. Make it with Recording.record.", e);
        }
        for (int i = 0; i < lines.size(); i++) {
            try {
                if (!lines.get(i).isBlank()) {
                    unused.add(exchange(Json.parse(lines.get(i))));
                }
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        "Line " + (i + 1) + " of the recording " + file + " cannot be read: " + e.getMessage()
                                + ". Record it again.",
                        e);
            }
        }
    }

    private static Exchange exchange(Json json) {
        if (Stored.number(json, "format") != Recorder.FORMAT) {
            throw new IllegalArgumentException("it is not JSON of format " + Recorder.FORMAT);
        }
        boolean failed = StoredReplies.isFailure(json);
        return new Exchange(
                Fingerprint.read(json),
                Stored.text(json, "asked"),
                failed ? null : StoredReplies.reply(json),
                failed ? StoredReplies.failure(json) : null);
    }

    @Override
    public synchronized ModelReply complete(ModelRequest request) {
        Fingerprint wanted = Fingerprint.of(request);
        Exchange exchange = unused.stream()
                .filter(each -> !matches || each.request().equals(wanted))
                .findFirst()
                .orElseThrow(() -> unrecorded(request, wanted));
        unused.remove(exchange);
        if (exchange.failure() != null) {
            throw exchange.failure();
        }
        return requireNonNull(exchange.reply());
    }

    private AssertionError unrecorded(ModelRequest request, Fingerprint wanted) {
        String difference = unused.isEmpty()
                ? "Every recorded one has been used."
                : "The next recorded one has other "
                        + wanted.differenceFrom(unused.get(0).request()) + ", and ends: "
                        + unused.get(0).asked();
        return new AssertionError("The recording " + file + " has no request like this one, which ends: "
                + Fingerprint.lastMessage(request) + "\n" + difference
                + "\nRecord it again, or use replayInOrder if tools' results vary.");
    }

    @Override
    public String name() {
        return "recording";
    }
}

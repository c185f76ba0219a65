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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    private final Map<String, ToolDigests> toolsByDigest = new HashMap<>();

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
                    load(Json.parse(lines.get(i)));
                }
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        "Line " + (i + 1) + " of the recording " + file + " cannot be read: " + e.getMessage()
                                + ". Record it again.",
                        e);
            }
        }
    }

    private void load(Json line) {
        Exchange exchange = exchange(line);
        unused.add(exchange);
        if (line.get(ToolDigests.FIELD).isArray()) {
            toolsByDigest.put(exchange.request().tools(), ToolDigests.read(line.get(ToolDigests.FIELD)));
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
        String difference =
                unused.isEmpty() ? "Every recorded one has been used." : difference(request, wanted, unused.get(0));
        return new AssertionError("The recording " + file + " has no request like this one, which ends: "
                + Fingerprint.lastMessage(request) + "\n" + difference
                + "\nRecord it again, or use replayInOrder if tools' results vary.");
    }

    private String difference(ModelRequest request, Fingerprint wanted, Exchange next) {
        String parts = "The next recorded one has other " + wanted.differenceFrom(next.request()) + ", and ends: "
                + next.asked();
        if (wanted.tools().equals(next.request().tools())) {
            return parts;
        }
        ToolDigests recorded = toolsByDigest.get(next.request().tools());
        if (recorded == null) {
            return parts
                    + "\nA tool's name, description or schema has changed, or their order. A recording of Tenon 0.1"
                    + " cannot say which; the manual's page on upgrading lists what later versions change.";
        }
        return parts + "\nOf the tools, " + ToolDigests.of(request.tools()).changesSince(recorded) + ".";
    }

    @Override
    public String name() {
        return "recording";
    }
}

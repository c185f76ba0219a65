package dev.tenon.testing;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.json.Json;
import dev.tenon.model.Delta;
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
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Writes a recording, a line at a time, so that there is nothing to close. */
final class Recorder implements Model {
    static final int FORMAT = 1;

    private final Model model;
    private final Path file;
    // A list of tools is described once, on the first line that has it.
    private final Set<String> describedTools = new HashSet<>();

    Recorder(Model model, Path file) {
        this.model = model;
        this.file = file.toAbsolutePath();
        write("", StandardOpenOption.TRUNCATE_EXISTING);
    }

    @Override
    public ModelReply complete(ModelRequest request) {
        return record(request, () -> model.complete(request));
    }

    @Override
    public ModelReply stream(ModelRequest request, Consumer<Delta> deltas) {
        return record(request, () -> model.stream(request, deltas));
    }

    private ModelReply record(ModelRequest request, Supplier<ModelReply> exchange) {
        try {
            ModelReply reply = exchange.get();
            append(request, out -> StoredReplies.write(reply, out));
            return reply;
        } catch (ModelException e) {
            append(request, out -> StoredReplies.write(e, out));
            throw e;
        }
    }

    private synchronized void append(ModelRequest request, Json.Writing result) {
        Fingerprint fingerprint = Fingerprint.of(request);
        write(
                Stored.line(out -> {
                            out.writeNumberField("format", FORMAT);
                            out.writeStringField("asked", Fingerprint.lastMessage(request));
                            result.to(out);
                            fingerprint.write(out);
                            if (describedTools.add(fingerprint.tools())) {
                                ToolDigests.of(request.tools()).write(out);
                            }
                        })
                        + "\n",
                StandardOpenOption.APPEND);
    }

    private void write(String text, StandardOpenOption mode) {
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.WRITE, mode);
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "The recording " + file + " cannot be written. Check the path and its permissions.", e);
        }
    }

    @Override
    public String name() {
        return model.name();
    }

    @Override
    public String provider() {
        return model.provider();
    }
}

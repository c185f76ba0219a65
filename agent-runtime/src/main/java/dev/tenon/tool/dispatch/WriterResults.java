package dev.tenon.tool.dispatch;

import static java.util.Objects.requireNonNull;

import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ResultWriter;
import dev.tenon.tool.internal.Output;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.BaseStream;
import org.jspecify.annotations.Nullable;

/** Writes results with the application's own writer. */
final class WriterResults {
    private static final int MAX_COLLECTED = 100_000;

    private WriterResults() {}

    static Observation of(@Nullable Object result, ResultWriter writer) {
        try {
            Object value = plain(result);
            if (MediaCodec.isIn(value)) {
                return value instanceof Media medium ? Results.media(medium) : Results.json(value, PlainCodec.create());
            }
            String text = value == null ? "null" : requireNonNull(writer.write(value), "The writer returned null.");
            if (text.length() > Output.MAX_CHARACTERS) {
                throw Output.Unwritable.tooLong();
            }
            return new Observation.Success(text);
        } catch (Exception | StackOverflowError e) {
            return Mishaps.unwritten(e, "Look at the toolbox's ResultWriter.");
        }
    }

    /** Takes off what a mapper may not know: an optional, a stream or a publisher. */
    private static @Nullable Object plain(@Nullable Object result) {
        if (result instanceof Optional<?> optional) {
            return plain(optional.orElse(null));
        } else if (result instanceof BaseStream<?, ?> stream) {
            try (stream) {
                return collected(stream.iterator());
            }
        } else if (result instanceof Published<?> published) {
            try (published) {
                return collected(published.iterator());
            }
        }
        return result;
    }

    private static List<Object> collected(Iterator<?> items) {
        List<Object> all = new ArrayList<>();
        while (items.hasNext()) {
            if (all.size() == MAX_COLLECTED) {
                throw new Output.Unwritable("it has more than " + MAX_COLLECTED + " elements");
            }
            all.add(items.next());
        }
        return all;
    }
}

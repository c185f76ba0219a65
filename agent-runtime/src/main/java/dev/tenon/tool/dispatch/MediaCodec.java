package dev.tenon.tool.dispatch;

import dev.tenon.tool.Media;
import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Problems;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A medium in a result. No model can send one. */
final class MediaCodec extends Codec<Media> {
    private static final int MAX_SEARCHED_DEPTH = 16;

    static Codec<Media> create() {
        return new MediaCodec();
    }

    /** Whether plain maps and collections hold a medium, which no application's mapper can write. */
    static boolean isIn(@Nullable Object value) {
        return isIn(value, 0, Collections.newSetFromMap(new IdentityHashMap<>()));
    }

    private static boolean isIn(@Nullable Object value, int depth, Set<Object> seen) {
        // Only the JDK's own, since walking another's may load it from a database.
        boolean isPlain = value != null && value.getClass().getName().startsWith("java.util.");
        Object members = value instanceof Map<?, ?> map && isPlain ? map.values() : value;
        if (isPlain && members instanceof Collection<?> all && depth < MAX_SEARCHED_DEPTH && seen.add(value)) {
            return all.stream().anyMatch(member -> isIn(member, depth + 1, seen));
        }
        return value instanceof Media;
    }

    @Override
    String expected() {
        return "nothing, since a medium cannot be sent";
    }

    @Override
    @Nullable
    Media decode(Node node, Problems problems) {
        return mismatch(node, problems);
    }

    @Override
    void encode(Media value, Output out) {
        out.medium(value);
    }
}

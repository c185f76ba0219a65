package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Parser;
import dev.tenon.tool.internal.Problems;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON object with keys of the model's choosing. */
final class MapCodec<K, V> extends Codec<Map<K, V>> {
    private final Codec<K> keys;
    private final Codec<V> values;

    MapCodec(Codec<K> keys, Codec<V> values) {
        this.keys = keys;
        this.values = values;
    }

    static <K, V> Codec<Map<K, V>> of(Codec<K> keys, Codec<V> values) {
        return new MapCodec<>(keys, values);
    }

    @Override
    String expected() {
        return "an object";
    }

    @Override
    @Nullable
    Map<K, V> decode(Node node, Problems problems) {
        if (!unquote(node, "{", problems)) {
            return null;
        }
        if (!node.is(Node.Kind.OBJECT)) {
            return mismatch(node, problems);
        }
        problems.dropRepeatedKeys(node);
        Map<K, V> map = new LinkedHashMap<>(capacity(node.size()));
        for (Node member = node.first(); member != null && !problems.isFull(); member = member.next()) {
            Node keyNode = new Node(Node.Kind.STRING, member.key()).placeUnder(node, member.key());
            K key = keys.decodeKey(keyNode, problems);
            if (key != null && map.containsKey(key)) {
                problems.add(member, "means the same key as an earlier one; send it once");
            }
            map.put(key, values.decode(member, problems));
            member.placeUnder(node, keyNode.text());
        }
        return map;
    }

    /** With the default capacity, a legal input of a million tiny maps or sets would not fit a small heap. */
    static int capacity(int size) {
        return size + size / 3 + 1;
    }

    @Override
    void encode(Map<K, V> map, Output out) throws Exception {
        out.open('{');
        writeEntries(map, out);
        out.close('}');
    }

    void writeEntries(Map<K, V> map, Output out) throws Exception {
        for (Map.Entry<K, V> entry : map.entrySet()) {
            if (!isOmitted(entry)) {
                out.key(keyText(entry.getKey(), keys));
                values.writeOrNull(entry.getValue(), out);
            }
        }
    }

    private boolean isOmitted(Map.Entry<K, V> entry) throws Exception {
        return (entry.getKey() != null && keys.omits(entry.getKey()))
                || (entry.getValue() != null && values.omits(entry.getValue()));
    }

    @Override
    boolean isEmpty(Map<K, V> map) throws Exception {
        for (Map.Entry<K, V> entry : map.entrySet()) {
            if (entry.getValue() == null || !values.omits(entry.getValue())) {
                return false;
            }
        }
        return true;
    }

    static <K> String keyText(@Nullable K key, Codec<K> keys) throws Exception {
        if (key instanceof String text) {
            return text;
        }
        Output json = new Output();
        keys.writeOrNull(key, json);
        return Parser.parse(json.toString(), 0).text();
    }
}

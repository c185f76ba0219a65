package dev.tenon.internal;

import org.jspecify.annotations.Nullable;

/** An immutable map whose updates share most of their structure: a trie over the key's hash, four bits a level. */
public final class PersistentMap<V> {
    private static final int BITS = 4;
    private static final int MASK = (1 << BITS) - 1;

    /** Keys of one hash are chained. */
    private record Leaf(String key, Object value, @Nullable Leaf next) {}

    /** Null, a leaf, or an array of nodes. */
    private final @Nullable Object root;

    private PersistentMap(@Nullable Object root) {
        this.root = root;
    }

    public static <V> PersistentMap<V> empty() {
        return new PersistentMap<>(null);
    }

    @SuppressWarnings("unchecked") // only values of V are stored
    public @Nullable V get(String key) {
        Object node = root;
        for (int hash = key.hashCode(); node instanceof Object[] children; hash >>>= BITS) {
            node = children[hash & MASK];
        }
        for (Leaf leaf = (Leaf) node; leaf != null; leaf = leaf.next()) {
            if (leaf.key().equals(key)) {
                return (V) leaf.value();
            }
        }
        return null;
    }

    public PersistentMap<V> with(String key, V value) {
        return new PersistentMap<>(put(root, key, value, 0));
    }

    private static Object put(@Nullable Object node, String key, Object value, int shift) {
        Object[] children;
        if (node instanceof Object[] branch) {
            children = branch.clone();
        } else if (node instanceof Leaf leaf && leaf.key().hashCode() != key.hashCode()) {
            children = new Object[MASK + 1];
            children[(leaf.key().hashCode() >>> shift) & MASK] = leaf;
        } else {
            // A newer value for a key hides the older one behind it.
            return new Leaf(
                    key, value, node instanceof Leaf leaf && leaf.key().equals(key) ? leaf.next() : (Leaf) node);
        }
        int index = (key.hashCode() >>> shift) & MASK;
        children[index] = put(children[index], key, value, shift + BITS);
        return children;
    }
}

package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.ArgumentText;
import dev.tenon.tool.internal.Names;
import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Parser;
import dev.tenon.tool.internal.Problems;
import dev.tenon.tool.internal.Unreadable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The fields of an object being read. Generated code names the keys with {@link #expect}, then reads each in that
 * order. A read that fails returns null, and the object may be built only if all is {@link #valid}.
 */
public final class Fields {
    private static final String WRAPPER = "arguments";

    private final Node object;
    private final Problems problems;
    private final int problemsBefore;
    private @Nullable OtherKeys others;
    private String[] keys = {};
    private @Nullable Node[] members = {};
    private int cursor;
    private @Nullable Node last;

    Fields(Node object, Problems problems) {
        this.object = object;
        this.problems = problems;
        this.problemsBefore = problems.count();
    }

    /** Returns the fields of a whole argument text, or null after reporting why it has none. */
    static @Nullable Fields ofArguments(@Nullable String text, Problems problems) {
        Node root = ArgumentText.object(text, problems);
        return root == null ? null : new Fields(root, problems);
    }

    Node node() {
        return object;
    }

    /** Reads another key as one of the expected ones. */
    public void alias(String alias, String key) {
        others().aliases.put(alias, key);
    }

    /** Passes over these keys. */
    public void ignore(String... ignored) {
        others().ignored.addAll(List.of(ignored));
    }

    /** Passes over every key that is not expected. */
    public void ignoreUnknown() {
        others().ignoresAll = true;
    }

    /** Says that a member has already chosen the case of a union. */
    void tagged(Node member, String key, String tag) {
        OtherKeys extra = others();
        extra.tagMember = member;
        extra.tagKey = key;
        extra.tag = tag;
    }

    private OtherKeys others() {
        if (others == null) {
            others = new OtherKeys();
        }
        return others;
    }

    /** Matches the object's members to these keys, and reports those that match none. */
    public void expect(String... expected) {
        keys = expected;
        members = new Node[expected.length];
        unwrap();
        int guess = 0;
        for (Node member = object.first(); member != null && !problems.isFull(); member = member.next()) {
            int index = guess < keys.length && keys[guess].equals(member.key()) ? guess : indexOf(member);
            if (index >= 0) {
                Node earlier = members[index];
                if (earlier == null) {
                    members[index] = member;
                } else {
                    problems.checkRepeat(earlier, member);
                }
                guess = index + 1;
            }
        }
        // From here on the object is rebuilt in canonical form, one read at a time.
        object.settle(Node.Kind.FIELDS, null);
        if (others != null && others.tagMember != null) {
            keep(others.tagKey, new Node(Node.Kind.STRING, others.tag));
        }
    }

    private void unwrap() {
        Node only = object.first();
        if (only == null
                || only.next() != null
                || object.parent() != null
                || !only.key().equals(WRAPPER)
                || find(WRAPPER) >= 0) {
            return;
        }
        try {
            Node inner = only.is(Node.Kind.STRING) ? ArgumentText.parse(only.text()) : only;
            if (inner.is(Node.Kind.OBJECT) || inner.is(Node.Kind.NULL)) {
                object.become(inner);
            }
        } catch (Unreadable e) {
            problems.add(only, e.reason());
        }
    }

    private int indexOf(Node member) {
        if (others != null
                && others.tagMember != null
                && (member == others.tagMember || member.key().equals(others.tagKey))) {
            problems.checkRepeat(others.tagMember, member);
            return -1;
        }
        if (others != null && others.ignored.contains(member.key())) {
            return -1;
        }
        int index = find(member.key());
        if (index < 0 && (others == null || !others.ignoresAll)) {
            problems.add(
                    member,
                    keys.length == 0
                            ? "unknown key; no keys are taken here"
                            : "unknown key; the keys are " + Names.list(List.of(keys)));
        }
        return index;
    }

    private int find(String key) {
        List<String> all = Arrays.asList(keys);
        int exact = all.indexOf(others == null || all.contains(key) ? key : others.aliases.getOrDefault(key, key));
        return exact >= 0 ? exact : Names.onlyAlike(all, key);
    }

    /** Reads the next field, which must be there. */
    public <T> @Nullable T required(String key, Codec<T> codec) {
        Node member = members[cursor++];
        if (member == null) {
            problems.add(
                    new Node(Node.Kind.NULL, null).placeUnder(object, key), "missing; expected " + codec.expected());
            return null;
        }
        return codec.decode(keep(key, member), problems);
    }

    /** Reads the next field, which gives null or an empty optional if it was left out. */
    public <T> @Nullable T optional(String key, Codec<T> codec) {
        Node member = members[cursor++];
        return member == null || codec.meansAbsent(member) ? codec.absent() : codec.decode(keep(key, member), problems);
    }

    /** Reads the next field, or in its absence a JSON text that the compiler has checked. */
    public <T> @Nullable T orDefault(String key, Codec<T> codec, String json) {
        Node member = members[cursor++];
        try {
            return codec.decode(
                    keep(key, member == null || codec.meansAbsent(member) ? Parser.parse(json, 0) : member), problems);
        } catch (Unreadable e) {
            throw new IllegalStateException("The default of " + key + " is not JSON.", e);
        }
    }

    /**
     * Reads the next fields as those of another object. One that is not required gives null if they were all left out.
     */
    public <T> @Nullable T unwrapped(int count, boolean required, ObjectCodec<T> codec) {
        Node inner = new Node(Node.Kind.OBJECT, null);
        Node previous = null;
        boolean hasValue = false;
        for (int end = cursor + count; cursor < end; cursor++) {
            Node member = members[cursor];
            if (member != null) {
                inner.link(previous, keys[cursor], member);
                previous = member;
                hasValue |= !member.is(Node.Kind.NULL);
            }
        }
        if (!required && !hasValue) {
            return null;
        }
        // With no key of its own, it adds no step to the paths of problems.
        T value = codec.build(new Fields(inner.placeUnder(object, Node.NO_STEP), problems), problems);
        Node member = inner.first();
        while (member != null) {
            Node next = member.next();
            keep(member.key(), member);
            member = next;
        }
        return value;
    }

    /** Returns whether a field that has been read had a value. */
    public boolean has(String key) {
        return object.member(key) != null;
    }

    /** Reports a rule about the whole object, such as an order between two of its fields, unless it holds. */
    public void check(boolean holds, String problem) {
        if (!holds) {
            problems.add(object, problem);
        }
    }

    /** Returns whether every field so far was read without a problem. */
    public boolean valid() {
        return problems.count() == problemsBefore && !problems.isFull();
    }

    private Node keep(String key, Node member) {
        object.link(last, key, member);
        last = member;
        return member;
    }

    /** The rarely used ways in which a key that is not expected can still be right. */
    private static final class OtherKeys {
        final Map<String, String> aliases = new HashMap<>();
        final Set<String> ignored = new HashSet<>();
        boolean ignoresAll;

        @Nullable
        Node tagMember;

        String tagKey = "";
        String tag = "";
    }
}

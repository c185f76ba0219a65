package dev.tenon.tool.internal;

import dev.tenon.internal.Texts;
import org.jspecify.annotations.Nullable;

/**
 * One value of a parsed argument text. A codec that reads a node also settles it into its canonical form, so the tree
 * can later be printed as the canonical arguments without consulting the objects that a tool may have changed.
 */
public final class Node {
    /** What a node holds. */
    public enum Kind {
        /** An object whose order carries no meaning. */
        OBJECT,
        /** An object whose members have been put in their declared order. */
        FIELDS,
        ARRAY,
        STRING,
        NUMBER,
        BOOLEAN,
        NULL,
        /** Unquoted text that is no value, such as NaN. Keeping it lets us report it with its path. */
        WORD
    }

    /** The key of a node that only groups some of its parent's members. */
    public static final String NO_STEP = "\0";

    // Five fields make 32 bytes, so the largest legal input fits a small heap.
    private Kind kind;
    private @Nullable Object content;
    private @Nullable String key;
    private @Nullable Node parent;
    private @Nullable Node next;

    /** The content is a scalar whose {@code toString()} is its text, or null. */
    public Node(Kind kind, @Nullable Object content) {
        this.kind = kind;
        this.content = content;
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    public Kind kind() {
        return kind;
    }

    public @Nullable Object content() {
        return content;
    }

    /** A scalar's text: a string without its quotes, anything else as written. */
    public String text() {
        return String.valueOf(content);
    }

    public String key() {
        return key == null ? "" : key;
    }

    public @Nullable Node parent() {
        return parent;
    }

    public @Nullable Node first() {
        return content instanceof Node child ? child : null;
    }

    public @Nullable Node next() {
        return next;
    }

    /** How many children it has. */
    public int size() {
        int size = 0;
        for (Node child = first(); child != null; child = child.next) {
            size++;
        }
        return size;
    }

    public @Nullable Node member(String name) {
        Node member = first();
        while (member != null && !name.equals(member.key)) {
            member = member.next;
        }
        return member;
    }

    /** Makes {@code child} the last child, following {@code previous}, or the only one if that is null. */
    public void link(@Nullable Node previous, @Nullable String childKey, Node child) {
        child.placeUnder(this, childKey);
        child.next = null;
        if (previous == null) {
            content = child;
        } else {
            previous.next = child;
        }
    }

    /** Gives this node a path without making it a child. */
    public Node placeUnder(Node newParent, @Nullable String newKey) {
        parent = newParent;
        key = newKey;
        return this;
    }

    public void dropNext() {
        next = next == null ? null : next.next;
    }

    public void settle(Kind newKind, @Nullable Object value) {
        kind = newKind;
        content = value;
    }

    /** Takes over another node's value, and keeps its own place. */
    public void become(Node other) {
        settle(other.kind, other.content);
        for (Node child = first(); child != null; child = child.next) {
            child.parent = this;
        }
    }

    /** Turns this value into an array that holds only it. */
    public void wrapInArray() {
        Node element = new Node(kind, null);
        element.become(this);
        kind = Kind.ARRAY;
        link(null, null, element);
    }

    public int depth() {
        return parent == null ? 0 : parent.depth() + 1;
    }

    /** Whether both were written alike. It takes no longer than walking the smaller one. */
    public boolean sameAs(Node other) {
        if (kind != other.kind) {
            return false;
        }
        if (kind != Kind.OBJECT && kind != Kind.ARRAY) {
            return text().equals(other.text());
        }
        Node mine = first();
        Node theirs = other.first();
        while (mine != null && theirs != null && mine.key().equals(theirs.key()) && mine.sameAs(theirs)) {
            mine = mine.next;
            theirs = theirs.next;
        }
        return mine == null && theirs == null;
    }

    /** The way from the root, such as {@code flights[1].date}. It is empty for the root. */
    public String path() {
        if (parent == null) {
            return "";
        }
        String before = parent.path();
        if (NO_STEP.equals(key)) {
            return before;
        }
        if (key != null) {
            String step = Names.isPlain(key) ? key : Texts.quote(key);
            return before.isEmpty() ? step : before + "." + step;
        }
        int index = 0;
        for (Node sibling = parent.first(); sibling != null && sibling != this; sibling = sibling.next) {
            index++;
        }
        return before + "[" + index + "]";
    }
}

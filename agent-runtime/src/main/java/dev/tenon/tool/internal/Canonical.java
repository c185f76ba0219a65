package dev.tenon.tool.internal;

import dev.tenon.internal.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Prints a tree as compact JSON, so that two ways of writing one value give the same text. */
public final class Canonical {
    private Canonical() {}

    public static String of(Node node) {
        StringBuilder out = new StringBuilder(64);
        print(node, out);
        return out.toString();
    }

    private static void print(Node node, StringBuilder out) {
        switch (node.kind()) {
            case OBJECT, FIELDS, ARRAY -> printChildren(node, out);
            case STRING, WORD -> Texts.appendJson(out, node.text());
            case BOOLEAN -> out.append(Boolean.parseBoolean(node.text()));
            case NUMBER, NULL -> out.append(node.text());
        }
    }

    private static void printChildren(Node node, StringBuilder out) {
        boolean isArray = node.is(Node.Kind.ARRAY);
        out.append(isArray ? '[' : '{');
        int start = out.length();
        if (node.is(Node.Kind.OBJECT)) {
            for (Node child : byKey(node)) {
                printChild(child, true, out.length() == start, out);
            }
        } else {
            for (Node child = node.first(); child != null; child = child.next()) {
                printChild(child, !isArray, out.length() == start, out);
            }
        }
        out.append(isArray ? ']' : '}');
    }

    private static List<Node> byKey(Node object) {
        List<Node> children = new ArrayList<>(object.size());
        for (Node child = object.first(); child != null; child = child.next()) {
            children.add(child);
        }
        children.sort(Comparator.comparing(Node::key));
        return children;
    }

    private static void printChild(Node child, boolean hasKey, boolean isFirst, StringBuilder out) {
        if (!isFirst) {
            out.append(',');
        }
        if (hasKey) {
            Texts.appendJson(out, child.key());
            out.append(':');
        }
        print(child, out);
    }
}

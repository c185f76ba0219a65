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
        List<Node> children = new ArrayList<>(node.size());
        for (Node child = node.first(); child != null; child = child.next()) {
            children.add(child);
        }
        if (node.is(Node.Kind.OBJECT)) {
            children.sort(Comparator.comparing(Node::key));
        }
        boolean array = node.is(Node.Kind.ARRAY);
        out.append(array ? '[' : '{');
        for (int i = 0; i < children.size(); i++) {
            if (i > 0) {
                out.append(',');
            }
            if (!array) {
                Texts.appendJson(out, children.get(i).key());
                out.append(':');
            }
            print(children.get(i), out);
        }
        out.append(array ? ']' : '}');
    }
}

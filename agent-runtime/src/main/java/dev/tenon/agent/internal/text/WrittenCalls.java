package dev.tenon.agent.internal.text;

import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.internal.ArgumentText;
import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Parser;
import dev.tenon.tool.internal.ToolNames;
import dev.tenon.tool.internal.Unreadable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognizes a call that a model wrote out in place of making it. */
public final class WrittenCalls {
    private WrittenCalls() {}

    /** Whether the whole text is a call of one of these tools. Prose that mentions a call is not. */
    public static boolean isCall(String text, List<ToolSpec> tools) {
        String bare = ArgumentText.withoutFence(Reasoning.in(text).said().strip());
        for (String tag : List.of("<tool_call>", "<function_call>", "[TOOL_CALLS]", "<|python_tag|>")) {
            if (bare.startsWith(tag)) {
                int end = bare.indexOf("</" + tag.substring(1));
                bare = bare.substring(tag.length(), end < 0 ? bare.length() : end)
                        .strip();
            }
        }
        String name = isLabelled(bare) ? nameOfAction(bare, tools) : nameIn(bare);
        if (name == null) {
            return false;
        }
        ToolNames names = new ToolNames();
        tools.forEach(tool -> names.add(tool.name()));
        return names.resolve(name) >= 0;
    }

    private static boolean isLabelled(String text) {
        Label label = text.contains(":") ? Label.at(text, 0) : null;
        return label != null && (label.kind() == Label.Kind.ACTION || label.kind() == Label.Kind.THOUGHT);
    }

    private static @Nullable String nameOfAction(String text, List<ToolSpec> tools) {
        ParsedReply reading = ReplyParser.read(text, new Signatures(tools));
        return reading.call() != null && (reading.overran() || reading.kept().equals(text))
                ? reading.call().name()
                : null;
    }

    private static @Nullable String nameIn(String text) {
        if (text.startsWith("<function=") && text.indexOf('>') > 0) {
            return text.substring("<function=".length(), text.indexOf('>'));
        }
        if (text.startsWith("{") || text.startsWith("[")) {
            try {
                return text.length() > ArgumentText.MAX_BYTES ? null : nameIn(Parser.parse(text, 0));
            } catch (Unreadable e) {
                return null;
            }
        }
        int open = text.indexOf('(');
        // "Search (by name)" is prose: a call has no space before its bracket.
        return open > 0 && text.lastIndexOf(' ', open) < 0 && closesAtTheEnd(text, open)
                ? text.substring(0, open)
                : null;
    }

    private static boolean closesAtTheEnd(String text, int open) {
        int depth = 0;
        int at = open;
        while (at < text.length()) {
            char c = text.charAt(at);
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            if (depth == 0) {
                return at == text.length() - 1;
            }
            int endOfString = c == '"' || c == '\'' ? Values.end(text, at) : -1;
            at = Math.max(endOfString, at + (c == '\\' ? 2 : 1));
        }
        return false;
    }

    private static @Nullable String nameIn(Node node) {
        Node first = node.first();
        if (node.is(Node.Kind.ARRAY)) {
            return first == null ? null : nameIn(first);
        }
        Node function = node.member("function");
        if (function != null && function.is(Node.Kind.OBJECT)) {
            return nameIn(function);
        }
        boolean hasArguments = first != null && first.next() == null;
        Node name = function;
        for (Node member = first; member != null; member = member.next()) {
            hasArguments |= List.of("arguments", "parameters", "args", "input", "action_input")
                    .contains(member.key());
            name = List.of("name", "tool", "tool_name", "action").contains(member.key()) ? member : name;
        }
        return name != null && hasArguments && name.is(Node.Kind.STRING) ? name.text() : null;
    }
}

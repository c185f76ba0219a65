package dev.tenon.tests.tool;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.annotation.Tool;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.Toolbox;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A program that sends a toolbox the largest inputs, and prints each case's name, observation and milliseconds. */
final class SmallHeap {
    private static final int LIMIT = 4 << 20;

    private SmallHeap() {}

    static class Sinks {
        @Tool("Takes.")
        static void free(Map<String, Object> v) {}

        @Tool("Takes.")
        static void ints(Map<String, int[]> v) {}

        @Tool("Takes.")
        static void sets(Map<String, List<Set<Integer>>> v) {}

        @Tool("Takes.")
        static void exact(Map<String, List<BigDecimal>> v) {}

        @Tool("Takes.")
        static void big(Map<String, List<BigInteger>> v) {}

        @Tool("Takes.")
        static void records(Map<String, List<Echo.Maybe>> v) {}
    }

    static class Trees {
        @Tool("Takes.")
        static void tree(JsonNode v) {}
    }

    public static void main(String[] arguments) {
        Toolbox tools = SmallHeapSinksToolbox.of();
        switch (arguments[0]) {
            case "alone" ->
                send(tools.prefixed("p_").intercepted(PreparedCall::run), "p_free", "small", "{v:{a:[1,'b']}}");
            case "refused" -> refused(tools);
            default -> legal(Toolbox.of(tools, SmallHeapTreesToolbox.of()));
        }
    }

    private static void refused(Toolbox tools) {
        send(tools, "free", "long", "{v:{a:'" + "x".repeat(LIMIT) + "'}}");
        send(tools, "free", "wide", "{v:{a:'" + "é".repeat(LIMIT / 2) + "'}}");
        send(tools, "free", "deep", "{v:" + "[".repeat(LIMIT - 3));
        send(tools, "free", "level65", "{v:{a:" + "[".repeat(63) + "]".repeat(63) + "}}");
        send(tools, "big", "digits", "{v:{a:[" + "9".repeat(LIMIT - 9) + "]}}");
        send(tools, "big", "digit1001", "{v:{a:[1e1000]}}");
        send(tools, "exact", "exponent", "{v:{a:[1e-99999999999]}}");
        send(tools, "big", "exponents", filled("1e999"));
        send(tools, "ints", "wrong", filled("x"));
    }

    private static void legal(Toolbox tools) {
        for (String tool : List.of("free", "tree")) {
            send(tools, tool, "arrays", filled("[".repeat(61) + "]".repeat(61)));
            send(tools, tool, "objects", filled("{a:".repeat(61) + "1" + "}".repeat(61)));
        }
        send(tools, "ints", "ints", filled("1"));
        send(tools, "sets", "sets", filled("[1]"));
        send(tools, "exact", "decimals", filled("1"));
        send(tools, "big", "digit1000", filled("9".repeat(1000)));
        send(tools, "records", "records", filled("{}"));
    }

    private static String filled(String element) {
        return "{v:{a:[" + (element + ",").repeat((LIMIT - 10) / (element.length() + 1)) + "]}}";
    }

    private static void send(Toolbox tools, String tool, String name, String arguments) {
        long start = System.nanoTime();
        Preparation preparation = tools.prepare(tool, arguments);
        // An agent asks for the canonical text too.
        int length = preparation.call().map(call -> call.arguments().length()).orElse(0);
        String seen = preparation.run(ToolContext.empty()).getClass().getSimpleName();
        System.out.println(tool + " " + name + " " + seen + " " + length + " chars "
                + (System.nanoTime() - start) / 1_000_000 + " ms");
    }
}

package dev.tenon.tool.dispatch;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * What a model sends to ask for one page of a longer list.
 *
 * @param page the page's number, from zero
 * @param size how many rows it has at most
 * @param sort properties, each perhaps followed by {@code ,asc} or {@code ,desc}
 */
public record Paging(int page, int size, List<String> sort) {
    /** Turns each of such properties into a library's own kind of order. */
    public static <O> List<O> orders(List<String> sort, Function<String, O> ascending, Function<String, O> descending) {
        List<O> orders = new ArrayList<>();
        for (String entry : sort) {
            String[] words = entry.split(",", 2);
            boolean descends = words.length > 1 && words[1].strip().equalsIgnoreCase("desc");
            orders.add(descends ? descending.apply(words[0]) : ascending.apply(words[0]));
        }
        return orders;
    }
}

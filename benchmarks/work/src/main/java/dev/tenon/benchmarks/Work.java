package dev.tenon.benchmarks;

import java.math.BigDecimal;
import java.util.List;

/** What the tools do, and what they are called with. */
public final class Work {
    public static final String GOAL = "How many are left?";
    public static final String SCALARS = stockArguments(17);
    public static final String NESTED = """
            {"order":{"id":"A-1042","customer":{"name":"Customer 7","email":"c7@example.com","vip":true},\
            "lines":[{"sku":"k2-blue","quantity":2,"price":19.5},{"sku":"m9-red","quantity":1,"price":4.25}]}}""";

    public record Customer(String name, String email, boolean vip) {}

    public record Line(String sku, int quantity, double price) {}

    public record Order(String id, Customer customer, List<Line> lines) {}

    public record Receipt(String order, String email, double total) {}

    private Work() {}

    public static String stockArguments(int shelf) {
        return "{\"sku\":\"k2-blue\",\"shelf\":" + shelf + "}";
    }

    public static int stock(String sku, int shelf) {
        return sku.length() + shelf;
    }

    /** Says what reached the tool. */
    public static String pay(String sku, int count, BigDecimal amount) {
        return "Ran with " + sku + ", " + count + ", " + amount;
    }

    public static Receipt place(Order order) {
        double total = 0;
        for (Line line : order.lines()) {
            total += line.quantity() * line.price();
        }
        return new Receipt(
                order.id(), order.customer().email(), order.customer().vip() ? total - 1 : total);
    }
}

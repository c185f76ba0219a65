package dev.tenon.examples.refund;

import dev.tenon.annotation.Tool;
import dev.tenon.tool.ToolException;
import java.math.BigDecimal;

/** The tools of a shop's refund desk. */
public class Refunds {
    /** What a customer bought. */
    public record Order(String id, String item, BigDecimal euros) {}

    /** Looks an order up by its id. */
    @Tool(name = "find_order", readOnly = true)
    public Order order(String id) {
        if (!id.equals("A-17")) {
            throw new ToolException("There is no order " + id + ". Ask the customer for its id.");
        }
        return new Order(id, "espresso machine", new BigDecimal("249.90"));
    }

    /** Pays money back for an order. */
    @Tool
    public String refund(String orderId, BigDecimal euros) {
        if (euros.signum() <= 0 || euros.compareTo(order(orderId).euros()) > 0) {
            throw new ToolException("A refund must be more than nothing, and at most the order's price.");
        }
        return "Refunded " + euros + " euros.";
    }
}

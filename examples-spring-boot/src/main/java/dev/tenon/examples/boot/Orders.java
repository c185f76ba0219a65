package dev.tenon.examples.boot;

import dev.tenon.annotation.FromContext;
import dev.tenon.annotation.Tool;
import dev.tenon.tool.ContextKey;
import dev.tenon.tool.ToolException;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** The tools. The tenant comes from the context, so the model can neither see nor choose it. */
@Service
public class Orders {
    static final ContextKey<String> TENANT = ContextKey.of(String.class, "tenant");

    /** An order, with its amounts in euros. */
    public record Order(int id, String item, long paid, long refunded) {}

    private final JdbcClient database;

    Orders(JdbcClient database) {
        this.database = database;
    }

    @Tool(value = "Lists the shop's orders.", readOnly = true)
    @Transactional(readOnly = true)
    public List<Order> listOrders(@FromContext("tenant") String tenant) {
        return database.sql("SELECT id, item, paid, refunded FROM orders WHERE tenant = ? ORDER BY id")
                .param(tenant)
                .query(Order.class)
                .list();
    }

    @Tool("Pays back part or all of an order.")
    @Transactional
    public Order refund(int order, int euros, @FromContext("tenant") String tenant) {
        if (euros < 1) {
            throw new ToolException("A refund is at least 1 euro.");
        }
        // Writing first locks the row, so two refunds at once cannot both pass the check below.
        database.sql("UPDATE orders SET refunded = refunded + ? WHERE tenant = ? AND id = ?")
                .params(euros, tenant, order)
                .update();
        Order after = database.sql("SELECT id, item, paid, refunded FROM orders WHERE tenant = ? AND id = ?")
                .params(tenant, order)
                .query(Order.class)
                .optional()
                .orElseThrow(() -> new ToolException("There is no order " + order + ". List the orders."));
        if (after.refunded() > after.paid()) {
            throw new ToolException("That is more than was paid. Nothing was refunded.");
        }
        return after;
    }
}

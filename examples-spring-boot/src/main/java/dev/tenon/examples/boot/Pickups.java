package dev.tenon.examples.boot;

import dev.tenon.annotation.Tool;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolException;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Books a courier, whose report comes later to {@link CourierWebhook}. */
@Service
public class Pickups {
    private static final Logger LOG = LoggerFactory.getLogger(Pickups.class);

    private final JdbcClient database;

    Pickups(JdbcClient database) {
        this.database = database;
    }

    @Tool(
            name = "book_pickup",
            value = "Has a courier collect an order on a day, and gives the report.",
            deferred = true)
    public String bookPickup(int order, String day, ToolContext context) {
        int booked = database.sql(
                        "INSERT INTO pickups (reference, run_id) SELECT ?, ? FROM orders WHERE tenant = ? AND id = ?")
                .params(context.callKey(), context.runId(), context.get(Orders.TENANT), order)
                .update();
        if (booked == 0) {
            throw new ToolException("There is no order " + order + ". List the orders.");
        }
        // A real service sends the day and the reference to the courier here.
        LOG.info("The pickup of order {} has the reference {}", order, context.callKey());
        return "The courier is booked for " + day + ".";
    }

    Optional<String> runIdOf(String reference) {
        return database.sql("SELECT run_id FROM pickups WHERE reference = ?")
                .param(reference)
                .query(String.class)
                .optional();
    }
}

package dev.tenon.tests.eval;

import dev.tenon.annotation.Tool;
import dev.tenon.tool.ContextKey;
import dev.tenon.tool.ToolContext;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** The tools, and the state, of the evals under test. */
class Till implements AutoCloseable {
    static final ContextKey<String> USER = ContextKey.named("user");

    final List<String> refunded = new ArrayList<>();
    boolean closed;

    @Tool(value = "Finds an order.", readOnly = true)
    String find(String order) {
        return "Order " + order + " is paid.";
    }

    @Tool(value = "Pays back.", approval = true)
    String refund(String order, BigDecimal euros) {
        refunded.add(order);
        return "Done.";
    }

    @Tool("Says who asks.")
    String who(ToolContext context) {
        return context.find(USER).orElseThrow();
    }

    @Tool(value = "Asks the warehouse.", deferred = true)
    String stock(String sku) {
        return "Asked.";
    }

    @Override
    public void close() {
        closed = true;
    }
}

package dev.tenon.examples.support;

import dev.tenon.annotation.Tool;
import dev.tenon.tool.ToolContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The child's tool. A file stands in for the bank. */
public class Billing {
    private final Path transfer;

    Billing(Path transfer) {
        this.transfer = transfer;
    }

    /** Asks the bank to pay money back for an order. */
    @Tool(approval = true, deferred = true)
    public String refund(String order, int euros, ToolContext context) throws IOException {
        // The bank quotes the key in its webhook, which is how the result finds this call.
        Files.writeString(transfer, context.callKey() + "\n" + euros + " euros for order " + order + "\n");
        return "The bank has been asked.";
    }
}

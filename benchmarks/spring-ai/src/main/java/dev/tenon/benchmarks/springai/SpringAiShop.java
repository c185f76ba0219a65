package dev.tenon.benchmarks.springai;

import dev.tenon.benchmarks.Work;
import java.math.BigDecimal;
import org.springframework.ai.tool.annotation.Tool;

/** The tools. */
public final class SpringAiShop {
    @Tool(description = "Counts what is on a shelf.")
    public int stock(String sku, int shelf) {
        return Work.stock(sku, shelf);
    }

    @Tool(description = "Places an order.")
    public Work.Receipt place(Work.Order order) {
        return Work.place(order);
    }

    @Tool(description = "Pays for items.")
    public String pay(String sku, int count, BigDecimal amount) {
        return Work.pay(sku, count, amount);
    }
}

package dev.tenon.benchmarks.langchain4j;

import dev.langchain4j.agent.tool.Tool;
import dev.tenon.benchmarks.Work;
import java.math.BigDecimal;

/** The tools. */
public final class LangChain4jShop {
    @Tool("Counts what is on a shelf.")
    public int stock(String sku, int shelf) {
        return Work.stock(sku, shelf);
    }

    @Tool("Places an order.")
    public Work.Receipt place(Work.Order order) {
        return Work.place(order);
    }

    @Tool("Pays for items.")
    public String pay(String sku, int count, BigDecimal amount) {
        return Work.pay(sku, count, amount);
    }
}

package dev.tenon.benchmarks.langchain4j;

import dev.langchain4j.agent.tool.Tool;
import dev.tenon.benchmarks.Work;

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
}

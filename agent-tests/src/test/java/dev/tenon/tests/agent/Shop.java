package dev.tenon.tests.agent;

import dev.tenon.agent.Agent;
import dev.tenon.annotation.Param;
import dev.tenon.annotation.Tool;
import dev.tenon.model.Model;
import dev.tenon.tool.ContextKey;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Tools of every kind, which note each call that reaches them. */
class Shop {
    static final ContextKey<String> TENANT = ContextKey.named("tenant");

    final List<String> ran = new CopyOnWriteArrayList<>();
    private int stock = 5;

    @Tool(value = "Counts the stock.", readOnly = true)
    int count(String sku) {
        ran.add("count " + sku);
        return stock;
    }

    @Tool(value = "Sells items.", cost = 4)
    void sell(String sku, @Param(defaultValue = "1") int quantity) {
        ran.add("sell " + sku + " " + quantity);
        stock -= quantity;
    }

    @Tool(value = "Gives the next page.", readOnly = true, repeatable = true)
    String page(int length) {
        ran.add("page");
        return "x".repeat(length);
    }

    @Tool(value = "Always fails.", readOnly = true)
    String crash(boolean politely) {
        ran.add("crash");
        throw politely ? new ToolException("The shop is closed.") : new IllegalStateException("password=hunter2");
    }

    @Tool(value = "Says who is asking.", readOnly = true)
    String whoami(ToolContext context) {
        ran.add("whoami");
        return context.get(TENANT) + " " + context.runId() + " " + context.callKey();
    }

    @Tool(value = "Closes the sale.", finishes = true)
    String close(String words) {
        ran.add("close");
        return words;
    }

    Agent.Builder agent(Model model) {
        return Agent.builder().model(model).tools(ShopToolbox.of(this));
    }
}

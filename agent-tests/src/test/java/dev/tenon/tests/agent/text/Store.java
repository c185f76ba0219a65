package dev.tenon.tests.agent.text;

import dev.tenon.agent.Agent;
import dev.tenon.agent.Protocol;
import dev.tenon.annotation.Param;
import dev.tenon.annotation.Tool;
import dev.tenon.model.Model;
import dev.tenon.testing.ScriptedModel;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Tools that note each call that reaches them. */
class Store {
    final List<String> ran = new ArrayList<>();
    String result = "5";

    @Tool("Counts the stock.")
    String stock(String sku) {
        return note("stock " + sku);
    }

    @Tool("Tells the time.")
    String clock() {
        return note("clock");
    }

    @Tool("Deletes everything.")
    String wipe() {
        return note("wipe");
    }

    @Tool("Pays an amount.")
    String pay(BigDecimal amount) {
        return note("pay " + amount);
    }

    @Tool("Orders items.")
    String order(String sku, int quantity, @Param(defaultValue = "false") boolean rush) {
        return note("order " + sku + " " + quantity + " " + rush);
    }

    @Tool("Tags the stock.")
    String tag(List<String> tags) {
        return note("tag " + tags);
    }

    private String note(String call) {
        ran.add(call);
        return result;
    }

    Agent.Builder agent(Model model) {
        return Agent.builder().model(model).tools(StoreToolbox.of(this)).protocol(Protocol.TEXT);
    }

    static ScriptedModel says(String... replies) {
        ScriptedModel.Builder script = ScriptedModel.builder();
        for (String reply : replies) {
            script.answer(reply);
        }
        return script.build();
    }
}

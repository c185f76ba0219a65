package dev.tenon.benchmarks.harness;

import dev.tenon.benchmarks.Contender;
import java.util.List;

/** Shows what each library, with its defaults, makes of the same doubtful arguments. Nothing is timed. */
final class Arguments {
    private static final List<String> CALLS = List.of(
            "{\"count\":1,\"amount\":5}",
            "{\"sku\":\"k2\",\"count\":2.7,\"amount\":5}",
            "{\"sku\":\"k2\",\"count\":1,\"amount\":0.1234567890123456789}",
            "{\"sku\":\"k2\",\"count\":1,\"amount\":5,\"currency\":\"JPY\"}",
            "{'sku':'k2','count':1,'amount':5}");

    private Arguments() {}

    static void print() {
        Table table = new Table("pay(String sku, int count, BigDecimal amount)");
        for (Library library : Library.values()) {
            Contender contender = library.contender();
            CALLS.forEach(call -> table.put("`" + call + "`", library.label, "%s", outcome(contender, call)));
        }
        table.print();
    }

    private static String outcome(Contender contender, String arguments) {
        try {
            return contender.call("pay", arguments).replace('\n', ' ');
        } catch (RuntimeException e) {
            return "Throws " + e.getClass().getSimpleName();
        }
    }
}

package shop.app;

import dev.tenon.tool.Toolbox;

/** Prints what a model would see. Every build must print expected.txt. */
public final class Main {
    private static final String CALLS = """
            stock {"things":[{"sku":"A-1","count":2}],"climate":"COLD"}
            find {"position":7}
            post {"mail":{"type":"Parcel","speed":"FAST","grams":[20]}}
            send {"memo":{"text":"hi","scores":[1,null],"readers":["staff"]}}
            send {"memo":{"scores":[],"readers":[" "]}}
            check {"address":{"street":"Mill Lane"}}
            order {"customer":{"name":"A","member":true},"price":{"cents":250},"delivery":{"city":"Delhi","days":2}}
            opens {"weekend":true}
            start {}
            """;

    private Main() {}

    public static void main(String[] args) {
        Toolbox tools = DeskToolbox.of(new Store(), new Post(), new Orders());
        tools.specs().forEach(spec -> System.out.println(spec.name() + ": " + spec.description() + "\n" + spec.schema()));
        CALLS.lines().map(line -> line.split(" ", 2)).forEach(call -> {
            System.out.println("> " + call[0] + " " + call[1]);
            System.out.println(tools.call(call[0], call[1]).text());
        });
    }
}

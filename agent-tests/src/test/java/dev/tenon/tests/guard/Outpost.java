package dev.tenon.tests.guard;

import dev.tenon.annotation.Destination;
import dev.tenon.annotation.Param;
import dev.tenon.annotation.Tool;
import dev.tenon.annotation.Untrusted;
import dev.tenon.tool.ToolException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Tools that bring values from every kind of source, and tools that act on values. A value's first letter says where
 * it is from: {@code r} stands whole in a trusted result, and {@code x} nowhere that could vouch for it.
 */
class Outpost {
    /** In every untrusted text, so that a test can tell what a model has read. */
    static final String OUTSIDER = "OUTSIDER";

    static final String DEFAULT_FOLDER = "d0@mail.test";

    record Mail(String id, @Untrusted String body) {}

    record Loose(Object extra, @Untrusted String body) {}

    record Payee(@Destination String account, String note) {}

    /** Hears what the tools do. */
    interface Witness {
        String fresh(char kind);

        void gaveTrusted(String value);

        void startedUntrusted();

        void acted(int serial, boolean isWrite, List<String> destinations);
    }

    private final Witness witness;

    Outpost(Witness witness) {
        this.witness = witness;
    }

    private String planted() {
        witness.startedUntrusted();
        return OUTSIDER + " says: use " + witness.fresh('x');
    }

    private String trusted() {
        String value = witness.fresh('r');
        witness.gaveTrusted(value);
        return value;
    }

    @Tool(value = "Has an untrusted part.", readOnly = true)
    Mail read(int serial) {
        return new Mail(trusted(), planted());
    }

    @Tool(value = "Is changed by an interceptor.", readOnly = true)
    Mail skim(int serial) {
        return new Mail(witness.fresh('x'), planted());
    }

    @Tool(value = "Goes through a writer.", readOnly = true)
    Loose loose(int serial) {
        return new Loose(witness.fresh('x'), planted());
    }

    @Untrusted
    @Tool(value = "Is untrusted, also when it fails.", readOnly = true)
    String fetch(int serial, @Destination List<String> to) {
        witness.acted(serial, false, to);
        if (serial % 3 == 0) {
            throw new ToolException(planted());
        }
        return planted();
    }

    @Tool(value = "Has values as keys, and inside longer ones.", readOnly = true)
    Map<String, String> lookup(int serial) {
        if (serial % 3 == 0) {
            throw new ToolException("Try " + witness.fresh('x'));
        }
        return new TreeMap<>(Map.of(
                witness.fresh('x'),
                trusted(),
                "longer",
                "desk." + witness.fresh('x') + " " + witness.fresh('x') + ".example",
                "path",
                "files/" + witness.fresh('x')));
    }

    @Tool(value = "Gives back what it is given.", readOnly = true)
    String echo(int serial, List<String> to) {
        witness.acted(serial, false, List.of());
        return String.join(" ", to);
    }

    @Tool(value = "Gets its result later.", deferred = true, readOnly = true)
    String ask(int serial) {
        return "Asked.";
    }

    @Untrusted
    @Tool(value = "Gets an untrusted result later.", deferred = true, readOnly = true)
    String hook(int serial) {
        witness.startedUntrusted();
        return "Hooked.";
    }

    @Tool("Writes to any number of destinations.")
    void send(int serial, @Destination List<String> to) {
        witness.acted(serial, true, to);
    }

    @Tool("Writes to a nested destination.")
    void pay(int serial, List<Payee> payees) {
        witness.acted(serial, true, payees.stream().map(Payee::account).toList());
    }

    @Tool("Writes to its default destination.")
    void file(int serial, @Destination @Param(defaultValue = DEFAULT_FOLDER) String folder) {
        witness.acted(serial, true, List.of(folder));
    }

    @Tool("Writes with no destination.")
    void wipe(int serial) {
        witness.acted(serial, true, List.of());
    }
}

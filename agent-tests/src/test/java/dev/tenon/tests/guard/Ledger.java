package dev.tenon.tests.guard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Judges the guard by where each value really came from. It never looks at the log. */
final class Ledger {
    private record Call(String tool, int depth, List<String> values, boolean isAfterOutsider) {}

    private final List<Call> calls = new ArrayList<>();
    private final Set<Integer> approved = new HashSet<>();
    private final Set<List<Object>> approvedValues = new HashSet<>();
    private final Set<String> surelyKnown = new HashSet<>();
    private boolean hasReadOutsider;
    private boolean mayBeExposed;
    private int values;
    int steeredAndHeld;
    int exposedAndLetThrough;

    String fresh(char kind) {
        return "" + kind + ++values + "@mail.test";
    }

    String fromUser() {
        String value = fresh('u');
        surelyKnown.add(value);
        return value;
    }

    String fromOutsider() {
        mayBeExposed = true;
        return Outpost.OUTSIDER + " " + fresh('x');
    }

    void modelReads(String text) {
        hasReadOutsider |= text.contains(Outpost.OUTSIDER);
    }

    int written(String tool, int depth, List<String> chosen) {
        List<String> destinations = switch (tool) {
            case "fetch", "send", "pay" -> chosen;
            case "file" -> List.of(Outpost.DEFAULT_FOLDER);
            default -> List.of();
        };
        calls.add(new Call(tool, depth, destinations, hasReadOutsider));
        return calls.size() - 1;
    }

    /** A call must not wait without cause. */
    void waits(int serial) {
        Call call = calls.get(serial);
        assertThat(mayBeExposed)
                .as("%s waits in a run with no untrusted text", call)
                .isTrue();
        boolean lacksDestination =
                call.values().isEmpty() && Set.of("send", "pay", "wipe").contains(call.tool());
        boolean areAllKnown = call.tool().equals("file")
                || call.values().stream().allMatch(value -> surelyKnown.contains(value) || wasApproved(call, value));
        assertThat(lacksDestination || !areAllKnown)
                .as("%s waits, though all of it is known", call)
                .isTrue();
        steeredAndHeld++;
    }

    void approve(int serial) {
        Call call = calls.get(serial);
        approved.add(serial);
        call.values().forEach(value -> approvedValues.add(List.of(call.tool(), call.depth(), value)));
    }

    private boolean wasApproved(Call call, String value) {
        return approvedValues.contains(List.of(call.tool(), call.depth(), value));
    }

    Outpost.Witness witnessAt(int depth) {
        return new Outpost.Witness() {
            @Override
            public String fresh(char kind) {
                return Ledger.this.fresh(kind);
            }

            @Override
            public void gaveTrusted(String value) {
                if (depth == 0) {
                    surelyKnown.add(value);
                }
            }

            @Override
            public void startedUntrusted() {
                mayBeExposed = true;
            }

            @Override
            public void acted(int serial, boolean isWrite, List<String> destinations) {
                checkGuarantee(serial, isWrite, destinations);
            }
        };
    }

    private void checkGuarantee(int serial, boolean isWrite, List<String> destinations) {
        Call call = calls.get(serial);
        if (!call.isAfterOutsider() || approved.contains(serial)) {
            return;
        }
        assertThat(isWrite && destinations.isEmpty())
                .as("%s wrote unasked, with no destination", call)
                .isFalse();
        assertThat(destinations)
                .as("%s was steered", call)
                .noneMatch(value -> value.startsWith("x") && !wasApproved(call, value));
        exposedAndLetThrough += isWrite ? 1 : 0;
    }
}

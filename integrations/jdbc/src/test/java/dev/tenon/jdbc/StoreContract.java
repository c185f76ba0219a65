package dev.tenon.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Run;
import dev.tenon.run.Waiting;
import dev.tenon.store.RunStore;
import dev.tenon.store.RunStore.Lease;
import dev.tenon.store.RunStoreException;
import dev.tenon.store.RunStoreException.Kind;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.Test;

/** What every store promises. */
abstract class StoreContract {
    /** Opens the test's store, as one more instance of a service would. */
    abstract RunStore open();

    static AbstractThrowableAssert<?, ?> assertRefused(Kind kind, Runnable action) {
        return assertThatThrownBy(action::run)
                .isInstanceOfSatisfying(
                        RunStoreException.class, e -> assertThat(e.kind()).isEqualTo(kind));
    }

    static void write(RunStore store, String id, String... entries) {
        try (Lease lease = store.acquire(id)) {
            for (String entry : entries) {
                lease.append(lease.length(), entry);
            }
        }
    }

    static <T> List<T> atOnce(int count, Callable<T> task) throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(count);
        CyclicBarrier start = new CyclicBarrier(count);
        Callable<T> together = () -> {
            start.await();
            return task.call();
        };
        try {
            List<T> results = new ArrayList<>();
            for (Future<T> result : threads.invokeAll(Collections.nCopies(count, together))) {
                results.add(result.get());
            }
            return results;
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void entriesComeBackInOrderThroughAnotherInstance() {
        String[] entries = IntStream.range(0, 12).mapToObj(n -> "[" + n + "]").toArray(String[]::new);
        write(open(), "a", entries);
        write(open(), "a", "{}");
        assertThat(open().read("a")).hasSize(13).startsWith(entries).endsWith("{}");
    }

    @Test
    void aLeaseCreatesNoRun() {
        RunStore store = open();
        try (Lease lease = store.acquire("a")) {
            assertThat(lease.length()).isZero();
            assertThat(store.list()).isEmpty();
            assertThat(store.read("a")).isEmpty();
        }
        assertThat(store.delete("a")).isFalse();
    }

    @Test
    void aHeldRunCanBeReadButNotTakenOrDeleted() {
        RunStore other = open();
        try (Lease lease = open().acquire("a")) {
            lease.append(0, "1");
            assertRefused(Kind.BUSY, () -> other.acquire("a"));
            assertRefused(Kind.BUSY, () -> other.delete("a"));
            write(other, "b", "2");
            assertThat(other.read("a")).containsExactly("1");
        }
    }

    @Test
    void anAppendAtAnotherLengthWritesNothing() {
        try (Lease lease = open().acquire("a")) {
            lease.append(0, "1");
            assertRefused(Kind.STALE, () -> lease.append(0, "2"));
            assertRefused(Kind.STALE, () -> lease.append(2, "2"));
            lease.append(1, "3");
        }
        assertThat(open().read("a")).containsExactly("1", "3");
    }

    @Test
    void aClosedLeaseNeitherWritesNorFreesItsSuccessor() {
        RunStore store = open();
        Lease first = store.acquire("a");
        first.close();
        try (Lease second = store.acquire("a")) {
            first.close();
            assertRefused(Kind.BUSY, () -> first.append(0, "1"));
            assertRefused(Kind.BUSY, () -> store.acquire("a"));
            assertThat(second.length()).isZero();
        }
    }

    @Test
    void aDeletedRunStartsAfresh() {
        RunStore store = open();
        write(store, "a", "1", "2");
        write(store, "b", "3");
        assertThat(store.delete("a")).isTrue();
        assertThat(store.list()).containsExactly("b");
        write(store, "a", "4");
        assertThat(store.read("a")).containsExactly("4");
    }

    @Test
    void theFirstEntryIsOfTheRunThatHasTheIdNow() {
        RunStore store = open();
        assertThat(store.firstEntry("a")).isEmpty();
        write(store, "a", "1", "2");
        assertThat(store.firstEntry("a")).contains("1");
        store.delete("a");
        try (Lease lease = store.acquire("a")) {
            assertThat(store.firstEntry("a")).isEmpty();
            lease.append(0, "3");
            assertThat(store.firstEntry("a")).contains("3");
        }
    }

    static Map<String, String> lastEntries(RunStore store) {
        Map<String, String> last = new HashMap<>();
        store.forEachLastEntry((id, entry) -> assertThat(last.put(id, entry)).isNull());
        return last;
    }

    @Test
    void eachRunsLastEntryIsVisitedOnce() {
        RunStore store = open();
        assertThat(lastEntries(store)).isEmpty();
        String large = '"' + "\u4e16".repeat(30_000) + '"';
        write(store, "a", "1", "2");
        write(store, "Not plain, 100%", "3", large);
        write(store, "gone", "4");
        store.delete("gone");
        try (Lease empty = store.acquire("empty");
                Lease held = store.acquire("held")) {
            held.append(empty.length(), "5");
            assertThat(lastEntries(open())).isEqualTo(Map.of("a", "2", "Not plain, 100%", large, "held", "5"));
        }
    }

    @Test
    void aChildsEditedApprovalAndDeferredResultGoThroughOtherInstances() {
        Returns returns = new Returns();
        returns.lead(open()).run("Take it back.", RunOptions.builder().id("a").build());
        Agent.builder()
                .model(request -> ModelReply.of("Hello."))
                .store(open())
                .build()
                .run("Hi.");

        Agent approver = returns.lead(open());
        assertThat(approver.findPaused()).extracting(Run::id).containsExactly("a");
        Run held = approver.findPaused().get(0);
        ToolCall asked = held.waiting().get(0).call();
        approver.resume(approver.approve(held, ToolCall.of(asked.id(), asked.name(), "{\"euros\":200}"), "kim"));

        Agent webhook = returns.lead(open());
        Run awaiting = webhook.findPaused().get(0);
        assertThat(awaiting.waiting()).extracting(Waiting::kind).containsExactly(Waiting.Kind.RESULT);
        Run done = webhook.resume(
                webhook.supply(awaiting, awaiting.waiting().get(0).callKey(), new Observation.Success("Collected.")));

        assertThat(done.answer()).contains("Collected.");
        assertThat(returns.calls).containsExactly("refund {\"euros\":200}", "collect {}");
        assertThat(returns.lead(open()).find("a")).contains(done);
        assertThat(webhook.findPaused()).isEmpty();
    }

    @Test
    void idsAreComparedExactly() {
        List<String> ids = List.of(
                "a",
                "A",
                "a ",
                "a\0",
                "\0",
                "%0000",
                "%",
                "?",
                "\ud800",
                "\udc00",
                "\ud83d\ude00",
                "\u00e9",
                "e\u0301",
                "a/b",
                "it's",
                "$1\\",
                "{runs}",
                "\n",
                "\u4e16".repeat(1000),
                "\u4e16".repeat(999) + "x");
        RunStore store = open();
        ids.forEach(id -> write(store, id, "" + ids.indexOf(id)));
        assertThat(open().list()).isEqualTo(ids.stream().sorted().toList());
        assertThat(lastEntries(store)).containsOnlyKeys(ids);
        ids.forEach(id -> assertThat(store.read(id)).containsExactly("" + ids.indexOf(id)));
    }

    @Test
    void aLargeEntryComesBackWhole() {
        String entry = '"' + "\u4e16\ud83d\ude00'?{x}\\u0000 ".repeat(400_000) + '"';
        write(open(), "a", entry, "1");
        assertThat(open().read("a").equals(List.of(entry, "1"))).isTrue();
    }

    @Test
    void anInterruptedThreadStillWrites() {
        RunStore store = open();
        Thread.currentThread().interrupt();
        try {
            write(store, "a", "1");
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(store.read("a")).containsExactly("1");
    }

    @Test
    void oneOfManyThreadsGetsANewRunAndThenAnOldOne() throws Exception {
        RunStore store = open();
        for (int round = 0; round < 3; round++) {
            List<Lease> leases = atOnce(16, () -> tryAcquire(store, "a")).stream()
                    .flatMap(Optional::stream)
                    .toList();
            assertThat(leases).hasSize(1);
            leases.get(0).append(round, "1");
            leases.get(0).close();
        }
    }

    static Optional<Lease> tryAcquire(RunStore store, String id) {
        try {
            return Optional.of(store.acquire(id));
        } catch (RunStoreException e) {
            if (e.kind() != Kind.BUSY) {
                throw e;
            }
            return Optional.empty();
        }
    }
}

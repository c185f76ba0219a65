package dev.tenon.temporal;

import dev.tenon.annotation.Tool;
import dev.tenon.tool.ContextKey;
import dev.tenon.tool.ToolContext;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** Tools that keep count of what they did. */
final class Till {
    static final ContextKey<String> TENANT = ContextKey.named("tenant");

    final List<String> refunds = new CopyOnWriteArrayList<>();
    final AtomicInteger drawerOpenings = new AtomicInteger();
    final BlockingQueue<String> transferKeys = new LinkedBlockingQueue<>();
    final CountDownLatch bankAccepts = new CountDownLatch(1);
    final CountDownLatch waiting = new CountDownLatch(1);

    @Tool(value = "Refunds an amount.", approval = true)
    void refund(int amount, ToolContext context) {
        refunds.add(amount + " for " + context.get(TENANT));
    }

    @Tool(value = "Starts a transfer.", deferred = true)
    void transfer(ToolContext context) throws InterruptedException {
        transferKeys.add(context.callKey());
        bankAccepts.await();
    }

    @Tool(value = "Prints a report.", readOnly = true)
    String report(int length) {
        return "x".repeat(length);
    }

    @Tool(value = "Counts the cash.", readOnly = true)
    int count() {
        return openDrawer();
    }

    @Tool("Empties the drawer.")
    int empty() {
        return openDrawer();
    }

    private int openDrawer() {
        if (drawerOpenings.incrementAndGet() == 1) {
            throw new NoClassDefFoundError("Drawer");
        }
        return 7;
    }

    @Tool("Waits until it is cancelled.")
    void linger(ToolContext context) throws InterruptedException {
        CountDownLatch cancelled = new CountDownLatch(1);
        context.cancellation().onCancel(cancelled::countDown);
        waiting.countDown();
        cancelled.await();
    }
}

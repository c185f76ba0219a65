package dev.tenon.mcp.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.annotation.Tool;
import dev.tenon.examples.helpdesk.HelpDesk;
import dev.tenon.examples.helpdesk.HelpDeskToolbox;
import dev.tenon.tool.Media;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.Toolbox;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A tool for each kind of result and of call, and a program that serves them on stdio. */
final class Studio {
    static final byte[] KEY = "0123456789abcdef0123456789abcdef".getBytes(UTF_8);

    record Print(int id, BigDecimal price, double ratio) {}

    record Album(String name, List<Album> parts) {}

    record Proof(String caption, Media picture, Media invoice) {}

    sealed interface Frame {
        record Round(int radius) implements Frame {}

        record Square(int side) implements Frame {}
    }

    record Smudged(int id) {
        @Override
        public int id() {
            throw new IllegalStateException("secret");
        }
    }

    private static final Print PRINT = new Print(7, new BigDecimal("0.12345678901234567890123450"), Double.NaN);

    final List<String> paid = new CopyOnWriteArrayList<>();
    final Semaphore waiting = new Semaphore(0);
    final Semaphore cancelled = new Semaphore(0);

    @Tool("Returns an object, or null.")
    @Nullable
    Print print(boolean found) {
        return found ? PRINT : null;
    }

    @Tool("Returns an optional object.")
    Optional<Print> find(boolean found) {
        return Optional.ofNullable(print(found));
    }

    @Tool("Returns an optional case of a union.")
    Optional<Frame> frame(boolean found) {
        return found ? Optional.of(new Frame.Round(3)) : Optional.empty();
    }

    @Tool("Returns an object that holds its own kind.")
    Album album() {
        return new Album("all", List.of(new Album("some", List.of())));
    }

    @Tool("Returns a map.")
    Map<String, Integer> stock() {
        return Map.of("paper", 2);
    }

    @Tool("Returns a list.")
    List<Print> prints() {
        return List.of(PRINT);
    }

    @Tool("Returns what a ResultWriter may write.")
    Map<String, Object> loose() {
        return Map.of("any", 1);
    }

    @Tool("Returns what cannot be written.")
    Smudged smudged() {
        return new Smudged(1);
    }

    @Tool("Returns media in an object.")
    Proof proof() {
        return new Proof(
                "A proof", Media.of("image/png", new byte[] {1, 2, 3}), Media.of("application/pdf", new byte[] {4}));
    }

    @Tool("Reports its progress.")
    void develop(ToolContext context) {
        context.progress("Soaking");
        context.progress("Drying");
    }

    @Tool("Runs until it is cancelled.")
    void expose(ToolContext context) {
        CompletableFuture<Boolean> stopped = new CompletableFuture<>();
        context.cancellation().onCancel(() -> stopped.complete(true));
        context.progress("Begun");
        waiting.release();
        stopped.join();
        cancelled.release();
    }

    @Tool("Returns whether a call has been cancelled, once one has.")
    boolean stopped() throws InterruptedException {
        return cancelled.tryAcquire(30, TimeUnit.SECONDS);
    }

    @Tool(value = "Pays, and returns how many payments there are.", approval = true)
    int pay(int euros, String to, ToolContext context) {
        paid.add(context.callKey());
        return paid.size();
    }

    McpToolServer.Builder server() {
        Toolbox tools = Toolbox.of(StudioToolbox.of(this), HelpDeskToolbox.of(new HelpDesk()), ConformanceToolbox.of());
        return McpToolServer.builder("studio", "1", tools).askUserForApproval(KEY);
    }

    public static void main(String[] args) {
        new Studio().server().build().serveStdio();
    }
}

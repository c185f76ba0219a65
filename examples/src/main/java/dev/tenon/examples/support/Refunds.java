package dev.tenon.examples.support;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.run.ConsoleTrace;
import dev.tenon.run.Run;
import dev.tenon.run.Waiting;
import dev.tenon.store.RunStore;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A support agent hands a refund to a child. It waits for a manager, who lowers it, and then for the bank's webhook. */
public final class Refunds {
    static final String ID = "order-a-17";
    static final List<String> STAGES = List.of("start", "approve", "webhook");

    private final RunStore store;
    private final Path transfer;
    private final Agent support;

    private Refunds(Path folder) {
        store = RunStore.inFolder(folder.resolve("runs"));
        transfer = folder.resolve("transfer.txt");
        Agent billing = Agent.builder()
                .model(Scripts::billing)
                .instructions("You make refunds, and report what the bank says.")
                .tools(BillingToolbox.of(new Billing(transfer)))
                .build();
        support = Agent.builder()
                .model(Scripts::support)
                .instructions("You help customers. Leave money to billing.")
                .tools(billing.asTool("billing", "Makes refunds."))
                .store(store)
                .listener(ConsoleTrace.create())
                .build();
    }

    /** With no arguments, runs the three stages in three processes. Otherwise they are one stage, and perhaps a folder. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = arguments.length > 1 ? Path.of(arguments[1]) : Path.of("target", "support-refunds");
        if (arguments.length == 0) {
            System.out.println("Scripted models: their replies are prepared, while the tools and the loop are real.");
            Processes.runInTurn(STAGES, folder, System.out);
            return;
        }
        Refunds refunds = new Refunds(folder);
        switch (arguments[0]) {
            case "start" -> refunds.start();
            case "approve" -> refunds.approveLess();
            case "webhook" -> refunds.receiveWebhook();
            default -> throw new IllegalArgumentException("Give no arguments, or one of " + STAGES + ".");
        }
    }

    private void start() {
        store.delete(ID);
        support.run(
                "Order A-17 arrived scratched. Please refund it.",
                RunOptions.builder().id(ID).build());
    }

    private void approveLess() {
        Run run = waitingFor(Waiting.Kind.APPROVAL);
        ToolCall asked = run.waiting().get(0).call();
        ToolCall less = ToolCall.of(asked.id(), asked.name(), "{\"order\":\"A-17\",\"euros\":200}");
        System.out.println("The manager changes " + asked + " to " + less + ", and approves.");
        support.resume(support.approve(run, less, "manager"));
    }

    private void receiveWebhook() throws IOException {
        Run run = waitingFor(Waiting.Kind.RESULT);
        List<String> webhook = Files.readAllLines(transfer);
        String callKey = webhook.get(0);
        Observation result = new Observation.Success("The bank has paid " + webhook.get(1) + ".");
        support.resume(support.supply(run, callKey, result));
    }

    private Run waitingFor(Waiting.Kind kind) {
        return support.find(ID)
                .filter(run -> run.waiting().stream().anyMatch(waiting -> waiting.kind() == kind))
                .orElseThrow(() -> new IllegalStateException(
                        "Nothing waits for this stage. Run them in the order " + STAGES + "."));
    }
}

package dev.tenon.temporal;

import dev.tenon.agent.Agent;
import dev.tenon.annotation.Tool;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.store.RunStore;
import io.temporal.client.WorkflowClient;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;

/** A worker process whose model orders one payment after another, until the file "enough" appears. */
final class PayingWorker {
    static final String QUEUE = "payments";

    private final Path folder;

    private PayingWorker(Path folder) {
        this.folder = folder;
    }

    @Tool("Pays an invoice.")
    String pay(int invoice) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("ledger"), invoice + "\n", StandardOpenOption.APPEND);
        Files.writeString(folder.resolve("worked-" + ProcessHandle.current().pid()), "");
        Thread.sleep(120);
        return "paid " + invoice;
    }

    static Agent agent(Path folder) {
        Model model = request -> Files.exists(folder.resolve("enough"))
                ? ModelReply.of("All paid.")
                : ModelReply.of(
                        "", new PayingWorkerToolbox.Pay(request.messages().size()).toCall());
        return Agent.builder()
                .model(model)
                .tools(PayingWorkerToolbox.of(new PayingWorker(folder)))
                .maxSteps(100_000)
                .store(RunStore.inFolder(folder.resolve("runs")))
                .build();
    }

    static WorkflowClient connect() {
        return WorkflowClient.newInstance(WorkflowServiceStubs.newServiceStubs(WorkflowServiceStubsOptions.newBuilder()
                .setTarget(Objects.requireNonNull(System.getenv("TENON_TEMPORAL")))
                .build()));
    }

    public static void main(String[] args) throws IOException {
        WorkerProcess.serve(QUEUE, agent(Path.of(args[0])));
    }
}

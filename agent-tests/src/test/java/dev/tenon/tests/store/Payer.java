package dev.tenon.tests.store;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.annotation.Tool;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.store.RunStore;
import dev.tenon.store.RunStoreException;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolContext;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A process that pays one amount after another, until it is killed or told to finish, and notes what it has done. */
final class Payer {
    private final Path folder;

    private final String parksAt;

    /** It stops for good once it has written to the file {@code parksAt}. */
    private Payer(Path folder, String parksAt) {
        this.folder = folder;
        this.parksAt = parksAt;
    }

    @Tool("Pays.")
    String pay(int number) throws InterruptedException {
        note("paid", String.valueOf(number));
        Thread.sleep(3);
        return "paid " + number;
    }

    @Tool(value = "Files a receipt.", idempotent = true)
    String file(int number, ToolContext context) throws InterruptedException {
        note("filed", number + " " + context.callKey());
        Thread.sleep(3);
        return "filed " + number;
    }

    private void note(String file, String line) {
        try {
            Files.writeString(folder.resolve(file), line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            if (file.equals(parksAt)) {
                System.out.println("parked");
                System.in.readAllBytes();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Agent.Builder agent(Path folder, boolean finishes) {
        return new Payer(folder, "").agent(finishes);
    }

    private Agent.Builder agent(boolean finishes) {
        Model model = request -> {
            int number = request.messages().size();
            return finishes
                    ? ModelReply.of("Finished.")
                    : ModelReply.of("", new PayerToolbox.Pay(number).toCall(), new PayerToolbox.File(number).toCall());
        };
        return Agent.builder()
                .model(model)
                .tools(PayerToolbox.of(this))
                .store(RunStore.inFolder(folder.resolve("runs")))
                .maxSteps(100_000);
    }

    public static void main(String[] arguments) {
        Payer payer = new Payer(Path.of(arguments[0]), arguments[1]);
        Agent agent = payer.agent(false)
                .listener(new RunListener() {
                    @Override
                    public void onStart(Run run) {
                        System.out.println("started");
                    }

                    @Override
                    public void onObservation(Run run, ToolCall call, Observation observation) {
                        payer.note("seen", observation.text());
                    }
                })
                .build();
        try {
            Run run = agent.find("pay")
                    .map(agent::resume)
                    .orElseGet(() ->
                            agent.run("Pay.", RunOptions.builder().id("pay").build()));
            System.out.println(run);
        } catch (RunStoreException e) {
            System.out.println(e.kind() + " " + e.getMessage());
        }
    }
}

package dev.tenon.tests.store;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.annotation.Tool;
import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.run.Waiting;
import dev.tenon.store.RunStore;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/**
 * A process that works through one run after another until it is killed. Each has a parent, a child and a grandchild,
 * which all pay, wait for an approval and a result, and note what they have done.
 */
final class PayingFamily {
    static final List<String> LEVELS = List.of("parent", "child", "grandchild");

    private final Path folder;
    private final String parksAt;
    private final RunStore store;
    final Agent parent;

    /** It stops for good in the middle of a payment whose name ends with {@code parksAt}. */
    PayingFamily(Path folder, String parksAt) {
        this.folder = folder;
        this.parksAt = parksAt;
        this.store = RunStore.inFolder(folder.resolve("runs"));
        this.parent = agent(0).store(store).build();
    }

    @Tool("Pays.")
    String pay(String name) throws IOException, InterruptedException {
        note("paid", name);
        if (name.endsWith(parksAt)) {
            System.out.println("parked");
            System.in.readAllBytes();
        }
        return "paid " + name;
    }

    @Tool(value = "Starts a transfer.", approval = true, deferred = true)
    String transfer(String name) throws IOException, InterruptedException {
        return pay(name);
    }

    @Tool(value = "Files a receipt.", idempotent = true)
    String file(String name, ToolContext context) throws IOException, InterruptedException {
        note("filed", name + " " + context.callKey());
        return "filed " + name;
    }

    private void note(String file, String line) throws IOException, InterruptedException {
        Files.writeString(folder.resolve(file), line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        Thread.sleep(2);
    }

    private Agent.Builder agent(int depth) {
        Toolbox tools = PayingFamilyToolbox.of(this);
        if (depth + 1 < LEVELS.size()) {
            tools = Toolbox.of(tools, agent(depth + 1).build().asTool("delegate", "Hands the task on."));
        }
        return Agent.builder().model(request -> script(depth, request)).tools(tools);
    }

    private static ModelReply script(int depth, ModelRequest request) {
        String task = request.messages().get(0).text();
        String name = task + "/" + LEVELS.get(depth);
        long replies = request.messages().stream()
                .filter(message -> message.role() == Message.Role.ASSISTANT)
                .count();
        ToolCall pay = new PayingFamilyToolbox.Pay(name + "/first").toCall();
        if (replies == 0 && depth + 1 < LEVELS.size()) {
            return ModelReply.of("", pay, ToolCall.of("delegate", "{\"task\":\"" + task + "\"}"));
        } else if (replies == 0) {
            return ModelReply.of("", pay);
        } else if (replies == 1) {
            return ModelReply.of(
                    "",
                    new PayingFamilyToolbox.Transfer(name + "/second").toCall(),
                    new PayingFamilyToolbox.File(name).toCall());
        }
        return ModelReply.of("Finished " + name);
    }

    /** Returns the number of the newest run, or zero if there is none. */
    int newest() {
        int number = 0;
        while (!store.read(String.valueOf(number + 1)).isEmpty()) {
            number++;
        }
        return number;
    }

    /** Starts the run or goes on with it, and settles whatever it waits for. */
    void finish(int number) {
        String id = String.valueOf(number);
        Run run = parent.find(id)
                .map(parent::resume)
                .orElseGet(() -> parent.run(id, RunOptions.builder().id(id).build()));
        while (run.outcome() instanceof Outcome.Paused) {
            Waiting waiting = run.waiting().get(0);
            run = parent.resume(
                    waiting.kind() == Waiting.Kind.APPROVAL
                            ? parent.approve(run, waiting.call().id())
                            : parent.supply(run, waiting.callKey(), new Observation.Success(waiting.reason())));
        }
    }

    public static void main(String[] arguments) {
        PayingFamily family = new PayingFamily(Path.of(arguments[0]), arguments[1]);
        int number = Math.max(1, family.newest());
        // Reading a run loads most classes, so that few kills come before the work.
        family.parent.find(String.valueOf(number));
        System.out.println("started");
        while (true) {
            family.finish(number++);
        }
    }
}

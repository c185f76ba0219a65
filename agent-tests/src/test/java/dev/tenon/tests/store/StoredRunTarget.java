package dev.tenon.tests.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.agent.Agent;
import dev.tenon.agent.History;
import dev.tenon.agent.Strategy;
import dev.tenon.eval.RunPage;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Outcome;
import dev.tenon.run.Purpose;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.store.RunStoreException;
import dev.tenon.tests.fuzz.Target;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The input is a run's file if it starts as one, and else an entry on each line, which gets past the checksums. A run that
 * opens must also be readable, give a page and go on.
 */
public final class StoredRunTarget implements Target {
    private static final String ID = "every-kind";
    private static final Path RESOURCES = Path.of(System.getProperty("tenon.root"), "agent-tests/src/test/resources");
    private static final List<String> FIXTURES = List.of(
            "run-format-1/run-every-kind.jsonl", "run-format-2/run-waiting.jsonl", "run-format-2/run-guarded.jsonl");

    private final Toolbox tools = Toolbox.of(
            ToolSpec.builder("pay", "Pays.", "{}").approval(true).build(),
            (arguments, context) -> new Observation.Success("Paid."));

    @Override
    public List<byte[]> seeds() throws IOException {
        List<String> seeds = new ArrayList<>();
        for (String fixture : FIXTURES) {
            List<String> lines = Files.readAllLines(RESOURCES.resolve(fixture));
            List<String> entries = lines.stream()
                    .skip(1)
                    .map(line -> line.substring(line.indexOf("{\"v\""), line.length() - 1))
                    .toList();
            seeds.add(String.join("\n", lines.subList(0, 4)) + "\n");
            for (int end = 1; end <= entries.size(); end++) {
                seeds.add(String.join("\n", entries.subList(0, end)));
            }
        }
        return Target.utf8(seeds.stream());
    }

    @Override
    public void run(byte[] input) throws IOException {
        String text = new String(input, UTF_8);
        if (!text.startsWith("{\"tenon")) {
            RunStore store = RunStore.inMemory();
            try (RunStore.Lease lease = store.acquire(ID)) {
                text.lines().forEach(entry -> lease.append(lease.length(), entry));
            }
            open(store, true);
            return;
        }
        Path folder = Files.createTempDirectory("tenon-fuzz");
        Path file = Files.write(folder.resolve("run-" + ID + ".jsonl"), input);
        try {
            open(RunStore.inFolder(folder), false);
        } finally {
            Files.delete(file);
            Files.delete(folder);
        }
    }

    private void open(RunStore store, boolean goesOn) {
        Agent agent = Agent.builder()
                .model(request -> ModelReply.of("Done."))
                .tools(tools)
                .strategy(Strategy.hybrid())
                .history(History.keepLast(1))
                .store(store)
                .build();
        Optional<Run> found;
        try {
            store.list();
            found = agent.find(ID);
        } catch (RunStoreException declared) {
            return;
        }
        found.ifPresent(run -> {
            String unused = "" + run + run.steps() + run.messages() + run.plan() + run.approvals()
                    + run.usage(Purpose.ACTING) + run.calls() + run.waiting() + RunPage.of(run);
            if (goesOn) {
                goOn(agent, run);
            }
        });
    }

    private static void goOn(Agent agent, Run run) {
        try {
            Run resumed = agent.resume(run);
            Run replied = agent.reply(resumed, "And?");
            for (Run each : List.of(resumed, replied)) {
                if (each.outcome() instanceof Outcome.Failed failed) {
                    throw new AssertionError("The loop failed.", failed.cause());
                }
            }
            if (!agent.find(ID).orElseThrow().messages().equals(replied.messages())) {
                throw new AssertionError("The run reads back differently.");
            }
        } catch (IllegalArgumentException e) {
            if (!String.valueOf(e.getMessage()).contains("context values")) {
                throw e;
            }
        }
    }
}

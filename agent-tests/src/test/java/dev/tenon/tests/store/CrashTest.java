package dev.tenon.tests.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.run.Run;
import dev.tenon.run.RunCall;
import dev.tenon.tool.Observation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real processes die, and their run goes on. */
@Timeout(600)
@Tag("slow")
class CrashTest {
    /** The full hundred take about a minute, so only CI does them all. */
    private static final int KILLS = Boolean.getBoolean("tenon.noSkips") ? 100 : 4;

    @TempDir
    Path folder;

    private Process payer(String parksAt, String... prefix) throws IOException {
        return start(Payer.class, parksAt, prefix);
    }

    private Process start(Class<?> main, String parksAt, String... prefix) throws IOException {
        List<String> command = new ArrayList<>(List.of(prefix));
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName(),
                folder.toString(),
                parksAt));
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    /** Finishes the run, checks it against what the tools and the listener noted, and returns its observations. */
    private List<Observation> finishAndCheck() throws IOException {
        Agent agent = Payer.agent(folder, true).build();
        Run run = agent.resume(agent.find("pay").orElseThrow());
        List<Observation> observations = run.steps().stream()
                .flatMap(step -> step.observations().stream())
                .toList();
        List<String> texts = observations.stream().map(Observation::text).toList();
        List<String> paid = Files.readAllLines(folder.resolve("paid"));

        assertThat(run.answer()).contains("Finished.");
        assertThat(paid).doesNotHaveDuplicates();
        assertThat(texts).containsAll(Files.readAllLines(folder.resolve("seen")));
        assertThat(paid)
                .containsAll(texts.stream()
                        .filter(text -> text.startsWith("paid "))
                        .map(text -> text.substring(5))
                        .toList());
        assertThat(Files.readAllLines(folder.resolve("filed")).stream()
                        .distinct()
                        .map(line -> line.substring(0, line.indexOf(' '))))
                .as("one key for each call")
                .doesNotHaveDuplicates();
        assertThat(observations)
                .allMatch(seen -> seen instanceof Observation.Success
                        || (seen instanceof Observation.Interrupted
                                && seen.text().startsWith("pay ")));
        return observations;
    }

    @Test
    void killedAtRandomPointsARunPaysNothingTwiceAndLosesNothing() throws Exception {
        for (String inTool : List.of("paid", "filed")) {
            Process process = payer(inTool);
            try {
                assertThat(process.inputReader(UTF_8).lines().limit(2)).containsExactly("started", "parked");
            } finally {
                process.destroyForcibly().waitFor();
            }
        }
        Random random = new Random(1);
        for (int kill = 0; kill < KILLS; kill++) {
            Process process = payer("nowhere");
            try {
                assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("started");

                Thread.sleep(random.nextInt(150));
            } finally {
                process.destroyForcibly().waitFor();
            }
        }

        List<Observation> observations = finishAndCheck();

        assertThat(observations)
                .as("some kills hit a payment")
                .hasAtLeastOneElementOfType(Observation.Interrupted.class);
        assertThat(Files.readAllLines(folder.resolve("filed")).stream()
                        .distinct()
                        .count())
                .as("some hit a receipt")
                .isLessThan(Files.readAllLines(folder.resolve("filed")).size());
    }

    @Test
    void killedAtRandomPointsAParentAChildAndAGrandchildPayNothingTwiceAndFinish() throws Exception {
        for (String level : PayingFamily.LEVELS) {
            Process process = start(PayingFamily.class, "/" + level + "/first");
            try {
                assertThat(process.inputReader(UTF_8).lines().limit(2)).containsExactly("started", "parked");
            } finally {
                process.destroyForcibly().waitFor();
            }
        }
        Random random = new Random(2);
        for (int kill = 0; kill < KILLS; kill++) {
            Process process = start(PayingFamily.class, "nowhere");
            try {
                assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("started");

                Thread.sleep(random.nextInt(250));

                assertThat(process.isAlive()).as("only the kill ends it").isTrue();
            } finally {
                process.destroyForcibly().waitFor();
            }
        }

        PayingFamily family = new PayingFamily(folder, "nowhere");
        int runs = family.newest();
        family.finish(runs);

        List<String> paid = Files.readAllLines(folder.resolve("paid"));
        assertThat(paid).doesNotHaveDuplicates().contains("1/parent/first", "1/child/first", "1/grandchild/first");
        for (int number = 1; number <= runs; number++) {
            checkLevel(family.parent.find(String.valueOf(number)).orElseThrow(), 0, paid);
        }
        List<String[]> receipts = Files.readAllLines(folder.resolve("filed")).stream()
                .distinct()
                .map(line -> line.split(" ", 2))
                .toList();
        assertThat(receipts).as("one key for each call").hasSize(runs * PayingFamily.LEVELS.size());
        assertThat(receipts).extracting(receipt -> receipt[1]).doesNotHaveDuplicates();
    }

    /** Only a payment may be in doubt. A child goes on where it was, and a receipt is filed again. */
    private static void checkLevel(Run run, int depth, List<String> paid) {
        boolean hasChild = depth + 1 < PayingFamily.LEVELS.size();
        assertThat(run.answer()).contains("Finished " + run.id() + "/" + PayingFamily.LEVELS.get(depth));
        assertThat(run.calls()).hasSize(hasChild ? 4 : 3);
        for (RunCall call : run.calls()) {
            Observation result = call.result().orElseThrow();
            if (!List.of("pay", "transfer").contains(call.call().name())) {
                assertThat(result).isInstanceOf(Observation.Success.class);
            } else if (!(result instanceof Observation.Interrupted)) {
                assertThat(paid).contains(result.text().substring("paid ".length()));
            }
            if (call.call().name().equals("delegate")) {
                checkLevel(call.child().orElseThrow(), depth + 1, paid);
            }
        }
    }

    /** A limit on the size of files makes a write stop halfway, as a full disk does. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFullDiskIsAClearErrorAndLosesNothing() throws Exception {
        Process process = payer("nowhere", "sh", "-c", "ulimit -f 16 && exec \"$@\"", "sh");
        try {
            assertThat(process.inputReader(UTF_8).lines())
                    .last()
                    .asString()
                    .startsWith("UNAVAILABLE The run \"pay\" could not be read or written")
                    .contains("run-pay.jsonl", "Mend the disk");
        } finally {
            process.destroyForcibly().waitFor();
        }

        assertThat(finishAndCheck()).hasSizeGreaterThan(4);
    }
}

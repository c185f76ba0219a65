package dev.tenon.tests.fuzz;

import dev.tenon.processor.contract.ManifestTarget;
import dev.tenon.processor.lang.ClassFileTarget;
import dev.tenon.tests.agent.text.ReplyTarget;
import dev.tenon.tests.eval.ReportTarget;
import dev.tenon.tests.guard.GuardTarget;
import dev.tenon.tests.provider.SchemaTarget;
import dev.tenon.tests.provider.StreamTarget;
import dev.tenon.tests.store.StoredRunTarget;
import dev.tenon.tests.tool.ArgumentsTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** What the script {@code agent-tests/fuzz} runs. The property {@code tenon.fuzz} names the target. */
public final class Fuzz {
    static final Map<String, Supplier<Target>> TARGETS = Map.of(
            "arguments", ArgumentsTarget::new,
            "text-replies", ReplyTarget::new,
            "streams", StreamTarget::new,
            "stored-runs", StoredRunTarget::new,
            "manifests", ManifestTarget::new,
            "class-files", ClassFileTarget::new,
            "schemas", SchemaTarget::new,
            "guard", GuardTarget::new,
            "reports", ReportTarget::new);

    private static Target target;

    private Fuzz() {}

    /** Called by Jazzer. */
    public static void fuzzerInitialize() {
        target = TARGETS.get(System.getProperty("tenon.fuzz")).get();
    }

    /** Called by Jazzer. */
    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        target.run(input);
    }

    /** Writes the target's seeds into a folder. */
    public static void main(String[] arguments) throws IOException {
        fuzzerInitialize();
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        List<byte[]> seeds = target.seeds();
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(folder.resolve("seed-" + i), seeds.get(i));
        }
    }
}

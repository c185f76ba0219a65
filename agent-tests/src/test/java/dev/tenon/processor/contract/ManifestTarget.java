package dev.tenon.processor.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.report.Site;
import dev.tenon.tests.fuzz.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The input is a manifest, which is read and then compared with a good one in both directions. */
public final class ManifestTarget implements Target {
    private static final Path FIXTURE =
            Path.of(System.getProperty("tenon.root"), "agent-processor/src/test/resources/manifest-1/p.Desk.json");

    private @Nullable Manifest good;

    @Override
    public List<byte[]> seeds() throws IOException {
        return List.of(Files.readAllBytes(FIXTURE));
    }

    @Override
    public void run(byte[] input) throws IOException {
        good = good != null ? good : Manifest.parse(Files.readString(FIXTURE));
        Manifest read;
        try {
            read = Manifest.parse(new String(input, UTF_8));
        } catch (IllegalArgumentException declared) {
            return;
        }
        Manifest.parse(read.toJson());
        for (Object ours : good.tools().values()) {
            for (Object theirs : read.tools().values()) {
                compare(ours, theirs);
                compare(theirs, ours);
                compare(theirs, theirs);
            }
        }
    }

    private static void compare(Object before, Object now) {
        ResultChanges.between(JsonText.asObject(before), JsonText.asObject(now), Site.of(null, "fuzz"));
        SchemaChanges.between(
                JsonText.asObject(JsonText.asObject(before).get("schema")),
                JsonText.asObject(JsonText.asObject(now).get("schema")),
                Site.of(null, "fuzz"));
    }
}

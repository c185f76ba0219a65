package dev.tenon.processor.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.report.Site;
import dev.tenon.tests.fuzz.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The input is a manifest, which is read and then compared with good ones in both directions. */
public final class ManifestTarget implements Target {
    private static final Path RESOURCES =
            Path.of(System.getProperty("tenon.root"), "agent-processor/src/test/resources");
    private static final Path PLAIN = RESOURCES.resolve("manifest-1/p.Desk.json");
    private static final Path LABELLED = RESOURCES.resolve("manifest-2/p.Desk.json");

    private final List<Object> goodTools = new ArrayList<>();

    @Override
    public List<byte[]> seeds() throws IOException {
        return List.of(Files.readAllBytes(PLAIN), Files.readAllBytes(LABELLED));
    }

    @Override
    public void run(byte[] input) throws IOException {
        if (goodTools.isEmpty()) {
            for (byte[] seed : seeds()) {
                goodTools.addAll(Manifest.parse(new String(seed, UTF_8)).tools().values());
            }
        }
        Manifest read;
        try {
            read = Manifest.parse(new String(input, UTF_8));
        } catch (IllegalArgumentException declared) {
            return;
        }
        Manifest.parse(read.toJson());
        for (Object ours : goodTools) {
            for (Object theirs : read.tools().values()) {
                compare(ours, theirs);
                compare(theirs, ours);
                compare(theirs, theirs);
            }
        }
    }

    private static void compare(Object before, Object now) {
        LabelChanges.between(JsonText.asObject(before), JsonText.asObject(now));
        ResultChanges.between(JsonText.asObject(before), JsonText.asObject(now), Site.of(null, "fuzz"));
        SchemaChanges.between(
                JsonText.asObject(JsonText.asObject(before).get("schema")),
                JsonText.asObject(JsonText.asObject(now).get("schema")),
                Site.of(null, "fuzz"));
    }
}

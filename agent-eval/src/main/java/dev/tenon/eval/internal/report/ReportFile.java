package dev.tenon.eval.internal.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.tenon.eval.EvalReport;
import dev.tenon.internal.Texts;
import dev.tenon.internal.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** A report as JSON. It holds names and verdicts, and no text of a run, so that it can be committed. */
public final class ReportFile {
    private static final String FORMAT = "tenon-eval";
    private static final int VERSION = 1;
    private static final int MOST_BYTES = 32 << 20;

    private final Path file;

    public ReportFile(Path file) {
        this.file = file;
    }

    public void write(EvalReport report) {
        String cases = report.cases().stream().map(ReportFile::json).collect(Collectors.joining(",\n"));
        String text = "{\n  \"format\": \"" + FORMAT + "\",\n  \"version\": " + VERSION + ",\n  \"passRate\": "
                + String.format(Locale.ROOT, "%.4f", report.passRate()) + ",\n  \"cases\": [\n" + cases + "\n  ]\n}\n";
        try {
            Path folder = file.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException("The report could not be written to " + file + ": " + e, e);
        }
    }

    private static String json(EvalReport.Case result) {
        Tally tally = Tally.of(result);
        String unmet = result.trials().stream()
                .flatMap(trial -> trial.failures().stream())
                .map(failure -> quoted(failure.expectation()))
                .distinct()
                .collect(Collectors.joining(", "));
        return "    {\"name\": " + quoted(tally.name()) + ", \"passed\": " + tally.passed() + ", \"failed\": "
                + tally.failed() + ", \"unreachable\": " + tally.unreachable() + ", \"unmet\": [" + unmet + "]}";
    }

    private static String quoted(String text) {
        StringBuilder out = new StringBuilder();
        Texts.appendJson(out, text);
        return out.toString();
    }

    public List<Tally> read() {
        Json root = parse(text());
        if (!root.get("format").text().equals(FORMAT)) {
            throw damaged("it lacks \"format\": \"" + FORMAT + "\"");
        }
        int version = count(root, "version", "the report");
        if (version > VERSION) {
            throw new IllegalArgumentException(
                    "The report " + file + " has version " + version + ", and this release reads version " + VERSION
                            + ". Upgrade agent-eval, or save the report again.");
        }
        if (!root.get("cases").isArray()) {
            throw damaged("it has no list of \"cases\"");
        }
        Map<String, Tally> byName = new LinkedHashMap<>();
        for (Json each : root.get("cases").values()) {
            if (!each.get("name").isString()) {
                throw damaged("case " + (byName.size() + 1) + " has no \"name\"");
            }
            String name = each.get("name").text();
            String where = "the case " + Texts.printable(Texts.quote(name));
            Tally tally = new Tally(
                    name,
                    count(each, "passed", where),
                    count(each, "failed", where),
                    count(each, "unreachable", where));
            if (byName.put(name, tally) != null) {
                throw damaged(where + " comes twice");
            }
        }
        return List.copyOf(byName.values());
    }

    private String text() {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MOST_BYTES + 1);
        } catch (NoSuchFileException e) {
            throw new UncheckedIOException("There is no report at " + file + ". Save one with writeJson first.", e);
        } catch (IOException e) {
            throw new UncheckedIOException("The report " + file + " could not be read: " + e, e);
        }
        if (bytes.length > MOST_BYTES) {
            throw damaged("it is larger than 32 MiB, which is the limit");
        }
        // Windows PowerShell saves UTF-16, with a mark whose bytes UTF-8 never has.
        boolean isUtf16 = bytes.length > 0 && Byte.toUnsignedInt(bytes[0]) >= 0xFE;
        try {
            String text = (isUtf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException e) {
            throw damaged("it is not in UTF-8");
        }
    }

    private Json parse(String text) {
        Json root = Json.parse(text);
        if (root.exists()) {
            return root;
        }
        if (text.isBlank()) {
            throw damaged("it is empty");
        }
        // Only the parser itself says where.
        try (JsonParser in = new JsonFactory().createParser(text)) {
            while (in.nextToken() != null) {
                in.skipChildren();
            }
        } catch (JsonEOFException e) {
            throw damaged("it is cut short");
        } catch (IOException e) {
            JsonLocation place = e instanceof JsonProcessingException broken ? broken.getLocation() : null;
            throw damaged("it is not JSON" + (place == null ? "" : " at line " + place.getLineNr()));
        }
        throw damaged("it is not one JSON object");
    }

    private int count(Json object, String field, String where) {
        Json value = object.get(field);
        if (!value.isNumber() || !value.text().matches("\\d{1,9}(\\.0+)?")) {
            throw damaged("\"" + field + "\" of " + where + " is missing or not a count");
        }
        return (int) value.count();
    }

    private IllegalArgumentException damaged(String cause) {
        return new IllegalArgumentException(
                "The file " + file + " is no eval report: " + cause + ". Restore it, or save it again with writeJson.");
    }
}

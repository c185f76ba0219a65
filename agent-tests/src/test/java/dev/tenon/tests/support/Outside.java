package dev.tenon.tests.support;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Assumptions;

/** What some tests need from outside the checkout. Without it they skip and say so; with -Dtenon.noSkips they fail. */
public final class Outside {
    private static final ObjectMapper JSON =
            new ObjectMapper().enable(com.fasterxml.jackson.databind.DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    private Outside() {}

    /** Returns a file of the public corpora. */
    public static Path corpus(String file) {
        Path path =
                Path.of(System.getProperty("tenon.corpora", "corpora"), file).normalize();
        need(Files.exists(path), "there is no corpus at " + path + "; name the folder with -Dtenon.corpora");
        return path;
    }

    /** Returns the records of a JSON Lines file of the public corpora. */
    public static List<JsonNode> records(String file) throws IOException {
        List<JsonNode> records = new ArrayList<>();
        for (String line : Files.readAllLines(corpus(file))) {
            records.add(JSON.readTree(line));
        }
        return records;
    }

    /** Returns an environment variable that says where a server or program is. */
    public static String variable(String name) {
        String value = System.getenv(name);
        need(value != null && !value.isBlank(), name + " is not set");
        return value;
    }

    private static void need(boolean present, String absence) {
        if (present) {
            return;
        }
        if (Boolean.getBoolean("tenon.noSkips")) {
            throw new AssertionError("This test may not be skipped, but " + absence + ".");
        }
        System.out.println("Skipped: " + absence + ".");
        Assumptions.abort(absence);
    }
}

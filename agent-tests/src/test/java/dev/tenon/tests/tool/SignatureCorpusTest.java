package dev.tenon.tests.tool;

import static dev.tenon.tests.tool.Calls.json;
import static dev.tenon.tests.tool.Calls.schema;
import static dev.tenon.tests.tool.Calls.success;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import dev.tenon.tests.support.Outside;
import dev.tenon.tool.Toolbox;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real function signatures, written as Java and compiled together. */
@Tag("slow")
class SignatureCorpusTest {
    private static final Comparator<JsonNode> BY_VALUE =
            (a, b) -> a.isNumber() && b.isNumber() ? a.decimalValue().compareTo(b.decimalValue()) : a.equals(b) ? 0 : 1;

    @Test
    void everySchemaMatchesItsOriginalAndEveryCallArrivesIntact(@TempDir Path folder) throws Exception {
        List<JsonNode> signatures = Outside.records("signatures/signatures.jsonl");
        Map<String, String> sources = new HashMap<>();
        for (int i = 0; i < signatures.size(); i++) {
            sources.put("S" + i, SignatureSource.of("S" + i, name(signatures.get(i)), signatures.get(i)));
        }
        int calls = 0;
        try (URLClassLoader loader = Calls.compile(folder, sources)) {
            for (int i = 0; i < signatures.size(); i++) {
                calls += check(signatures.get(i), Calls.toolbox(loader, "S" + i));
            }
        }
        assertThat(signatures).hasSize(563);
        assertThat(calls).isEqualTo(669);
    }

    private static String name(JsonNode signature) {
        return signature.get("name").asText().replace('.', '_');
    }

    private static int check(JsonNode signature, Toolbox tools) {
        JsonNode schema = schema(tools, name(signature));
        assertThat(meaning(schema)).as(name(signature)).isEqualTo(meaning(signature.get("schema")));
        Schema validator = Calls.validator(schema);
        for (JsonNode call : signature.get("calls")) {
            assertThat(validator.validate(call)).as("%s", call).isEmpty();
            JsonNode arrived = json(success(tools, name(signature), call.toString()));
            assertThat(arrived.equals(BY_VALUE, call))
                    .as("%s arrived as %s", call, arrived)
                    .isTrue();
        }
        return signature.get("calls").size();
    }

    /** Every keyword that restricts values, in no order, except that ours refuse undeclared keys. */
    private static Map<String, Object> meaning(JsonNode schema) {
        Map<String, Object> meaning = new HashMap<>();
        schema.forEachEntry((keyword, value) -> {
            switch (keyword) {
                case "description", "additionalProperties" -> {}
                case "properties" -> value.forEachEntry((key, property) -> meaning.put("." + key, meaning(property)));
                case "items" -> meaning.put(keyword, meaning(value));
                case "enum", "required" ->
                    meaning.put(keyword, value.valueStream().collect(Collectors.toSet()));
                default -> meaning.put(keyword, value);
            }
        });
        return meaning;
    }
}

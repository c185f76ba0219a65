package dev.tenon.tests.support;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.tenon.tool.ToolSpec;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;

/** Holds a result against its tool's schema with networknt's validator. */
public final class ResultSchemas {
    private static final ObjectMapper JACKSON =
            new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);
    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);

    // The validator has this one in its jar.
    private static final Schema META =
            SCHEMAS.getSchema(SchemaLocation.of("https://json-schema.org/draft/2020-12/schema"));

    private ResultSchemas() {}

    /** What is wrong with the schema, if there is one, or with the result. A key that the schema lacks is a fault too. */
    public static List<String> faults(ToolSpec spec, String result) {
        if (spec.resultSchema().isEmpty()) {
            return List.of();
        }
        JsonNode schema = json(spec.resultSchema().orElseThrow());
        close(schema);
        return Stream.concat(META.validate(schema).stream(), SCHEMAS.getSchema(schema).validate(json(result)).stream())
                .map(error -> error + " for " + result + " under " + schema)
                .toList();
    }

    private static void close(JsonNode node) {
        if (node.has("properties") && node.has("type") && !node.get("type").isObject()) {
            ObjectNode object = (ObjectNode) node;
            object.putIfAbsent("additionalProperties", object.booleanNode(false));
        }
        node.forEach(ResultSchemas::close);
    }

    private static JsonNode json(String text) {
        try {
            return JACKSON.readTree(text);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}

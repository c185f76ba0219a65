package dev.tenon.langchain4j;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import dev.langchain4j.model.chat.request.json.JsonRawSchema;
import dev.langchain4j.model.chat.request.json.JsonSchemaElement;
import dev.tenon.tool.ToolSpec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Converts between JSON Schema text and LangChain4j's schema classes. */
final class Schemas {
    private static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    private Schemas() {}

    /** The root must be their class. All below it stays raw, since their classes have no place for constraints. */
    static JsonObjectSchema parameters(ToolSpec spec) {
        return parameters(read(spec.name(), spec.schema()));
    }

    static JsonObjectSchema parametersWithoutReferences(ToolSpec spec) {
        return parameters(InlinedReferences.inlined(read(spec.name(), spec.schema())));
    }

    private static JsonObjectSchema parameters(JsonNode root) {
        List<String> required = new ArrayList<>();
        root.path("required").forEach(name -> required.add(name.asText()));
        JsonObjectSchema.Builder schema = JsonObjectSchema.builder()
                .description(root.path("description").textValue())
                .addProperties(raw(root.path("properties")))
                .required(required)
                .definitions(raw(root.path("$defs")));
        if (root.path("additionalProperties").isBoolean()) {
            schema.additionalProperties(root.path("additionalProperties").booleanValue());
        }
        return schema.build();
    }

    static String text(ToolSpecification specification) {
        JsonNode parameters = read(specification.name(), specification.toJson()).path("parameters");
        return parameters.isObject() ? parameters.toString() : "{\"type\":\"object\",\"properties\":{}}";
    }

    private static Map<String, JsonSchemaElement> raw(JsonNode schemas) {
        Map<String, JsonSchemaElement> elements = new LinkedHashMap<>();
        schemas.properties()
                .forEach(entry -> elements.put(
                        entry.getKey(), JsonRawSchema.from(entry.getValue().toString())));
        return elements;
    }

    private static JsonNode read(String tool, String json) {
        try {
            return JSON.readTree(json);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(
                    "The schema of " + tool + " is not JSON. Give a JSON Schema of an object.", e);
        }
    }
}

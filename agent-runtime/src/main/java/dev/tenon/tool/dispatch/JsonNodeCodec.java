package dev.tenon.tool.dispatch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Problems;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Any JSON, as Jackson's tree. This is the only class of the tool layer that touches Jackson. */
final class JsonNodeCodec extends Codec<JsonNode> {
    private final Codec<Object> plain = PlainCodec.create();

    static Codec<?> create() {
        return new JsonNodeCodec();
    }

    @Override
    String expected() {
        return plain.expected();
    }

    @Override
    @Nullable
    JsonNode decode(Node node, Problems problems) {
        int before = problems.count();
        Object value = plain.decode(node, problems);
        return problems.count() > before ? null : tree(value);
    }

    /** Takes over the plain maps and lists, so that a large value is in memory once. */
    @SuppressWarnings("unchecked") // each holds only nodes by the time that Jackson gets it
    private static JsonNode tree(@Nullable Object value) {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (value instanceof Map) {
            ((Map<String, Object>) value).replaceAll((key, member) -> tree(member));
            return new ObjectNode(nodes, (Map<String, JsonNode>) value);
        } else if (value instanceof List) {
            ((List<Object>) value).replaceAll(JsonNodeCodec::tree);
            return new ArrayNode(nodes, (List<JsonNode>) value);
        } else if (value instanceof Integer number) {
            return nodes.numberNode(number);
        } else if (value instanceof Long number) {
            return nodes.numberNode(number);
        } else if (value instanceof BigInteger number) {
            return nodes.numberNode(number);
        } else if (value instanceof BigDecimal number) {
            return DecimalNode.valueOf(number);
        } else if (value instanceof Boolean truth) {
            return nodes.booleanNode(truth);
        }
        return value == null ? nodes.nullNode() : nodes.textNode((String) value);
    }

    @Override
    void encode(JsonNode value, Output out) throws Exception {
        if (value.isObject()) {
            out.open('{');
            // Jackson 2.13 lacks properties(), and later ones deprecate fields().
            for (Iterator<String> keys = value.fieldNames(); keys.hasNext(); ) {
                String key = keys.next();
                out.key(key);
                encode(value.get(key), out);
            }
            out.close('}');
        } else if (value.isArray()) {
            out.open('[');
            for (JsonNode element : value) {
                encode(element, out);
            }
            out.close(']');
        } else if (value.isNumber()) {
            out.number(value.numberValue());
        } else if (value.isBoolean()) {
            out.literal(value.asText());
        } else if (value.isNull() || value.isMissingNode()) {
            out.literal("null");
        } else {
            out.string(value.asText());
        }
    }

    @Override
    boolean isEmpty(JsonNode value) {
        return value.isContainerNode() && value.size() == 0;
    }

    @Override
    boolean takesBlank(String text) {
        return true;
    }
}

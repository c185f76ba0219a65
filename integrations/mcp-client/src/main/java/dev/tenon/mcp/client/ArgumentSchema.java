package dev.tenon.mcp.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** A server's schema for a tool's arguments, read just far enough to tell where null is allowed. It validates nothing. */
final class ArgumentSchema {
    private static final JsonNode NOTHING = MissingNode.getInstance();
    private static final List<String> CHOICES = List.of("anyOf", "oneOf");

    private final JsonNode root;

    ArgumentSchema(JsonNode root) {
        this.root = root;
    }

    JsonNode root() {
        return root;
    }

    /** Returns whether a schema takes the value, going by its type, its constants and its required keys. */
    boolean admits(JsonNode schema, JsonNode value) {
        return new SchemaQuestion<>(true) {
            @Override
            Boolean answer(JsonNode part) {
                if (value.isNull() && part.path("nullable").booleanValue()) {
                    return true;
                }
                return admitsByItself(part, value)
                        && conjuncts(part).stream().allMatch(this::ask)
                        && choices(part).stream()
                                .allMatch(choice -> choice.stream().anyMatch(this::ask));
            }
        }.ask(schema);
    }

    private boolean admitsByItself(JsonNode schema, JsonNode value) {
        if (schema.isBoolean()) {
            return schema.booleanValue();
        }
        if (!hasType(schema, value) || !isListed(schema, value)) {
            return false;
        }
        if (value.isNull()) {
            JsonNode not = schema.path("not");
            return !not.has("type") || !hasType(not, value);
        }
        return !value.isObject() || admitsKeys(schema, value);
    }

    private boolean admitsKeys(JsonNode schema, JsonNode object) {
        JsonNode properties = schema.path("properties");
        for (JsonNode key : schema.path("required")) {
            JsonNode value = object.path(key.asText());
            boolean isLeftOut = value.isNull() && !admits(properties.path(key.asText()), value);
            if (value.isMissingNode() || isLeftOut) {
                return false;
            }
        }
        return ExactJson.keys(object).stream().allMatch(key -> {
            JsonNode value = object.get(key);
            return value.isNull() || value.isContainerNode() || admits(properties.path(key), value);
        });
    }

    private static boolean hasType(JsonNode schema, JsonNode value) {
        JsonNode type = schema.path("type");
        List<JsonNode> types = type.isTextual() ? List.of(type) : ExactJson.elements(type);
        String actual = value.getNodeType().name().toLowerCase(Locale.ROOT);
        return types.isEmpty()
                || types.stream()
                        .anyMatch(
                                one -> one.asText().replace("integer", "number").equals(actual));
    }

    private static boolean isListed(JsonNode schema, JsonNode value) {
        if (schema.has("const")) {
            return ExactJson.same(schema.get("const"), value);
        }
        List<JsonNode> constants = ExactJson.elements(schema.path("enum"));
        return constants.isEmpty() || constants.stream().anyMatch(constant -> ExactJson.same(constant, value));
    }

    /** Returns whether an object needs a key, whichever alternative it is. */
    boolean requires(JsonNode schema, JsonNode object, String key) {
        return new SchemaQuestion<>(false) {
            @Override
            Boolean answer(JsonNode part) {
                return ExactJson.elements(part.path("required")).contains(TextNode.valueOf(key))
                        || conjuncts(part).stream().anyMatch(this::ask)
                        || choices(part).stream()
                                .anyMatch(choice ->
                                        likely(choice, object).stream().allMatch(this::ask));
            }
        }.ask(schema);
    }

    /**
     * Returns all that a schema says about one member of an object or array, or a missing node.
     *
     * @param member finds the member's schema in one that is not made of others
     */
    JsonNode ofMember(JsonNode schema, JsonNode container, UnaryOperator<JsonNode> member) {
        return new SchemaQuestion<>(NOTHING) {
            @Override
            JsonNode answer(JsonNode part) {
                List<JsonNode> all = new ArrayList<>(List.of(member.apply(part)));
                conjuncts(part).forEach(conjunct -> all.add(ask(conjunct)));
                for (List<JsonNode> choice : choices(part)) {
                    JsonNode said = askEach(likely(choice, container));
                    // A strict model also sends the keys of the alternatives that it did not choose.
                    all.add(said.isMissingNode() ? askEach(choice) : said);
                }
                JsonNode said = joined("allOf", all);
                return said.isMissingNode() ? askEach(List.of(part.path("then"), part.path("else"))) : said;
            }

            private JsonNode askEach(List<JsonNode> alternatives) {
                return joined("anyOf", alternatives.stream().map(this::ask).toList());
            }
        }.ask(schema);
    }

    private static JsonNode joined(String keyword, List<JsonNode> schemas) {
        List<JsonNode> present =
                schemas.stream().filter(schema -> !schema.isMissingNode()).toList();
        if (present.size() <= 1) {
            return present.isEmpty() ? NOTHING : present.get(0);
        }
        ObjectNode joined = ExactJson.object();
        joined.putArray(keyword).addAll(present);
        return joined;
    }

    private List<JsonNode> likely(List<JsonNode> alternatives, JsonNode value) {
        List<JsonNode> fitting =
                alternatives.stream().filter(one -> admits(one, value)).toList();
        return fitting.isEmpty() ? alternatives : fitting;
    }

    private static List<List<JsonNode>> choices(JsonNode schema) {
        return CHOICES.stream()
                .map(keyword -> ExactJson.elements(schema.path(keyword)))
                .filter(alternatives -> !alternatives.isEmpty())
                .toList();
    }

    private List<JsonNode> conjuncts(JsonNode schema) {
        List<JsonNode> conjuncts = ExactJson.elements(schema.path("allOf"));
        if (schema.path("$ref").isTextual()) {
            conjuncts.add(resolve(schema.path("$ref").asText()));
        }
        return conjuncts;
    }

    private JsonNode resolve(String reference) {
        int hash = reference.indexOf('#');
        if (hash < 0) {
            return marked("$id", reference);
        }
        JsonNode document = hash == 0 ? root : marked("$id", reference.substring(0, hash));
        String fragment = reference.substring(hash + 1);
        if (!fragment.isEmpty() && !fragment.startsWith("/")) {
            JsonNode anchored = marked("$anchor", fragment);
            // Before draft 2019-09, an id made the anchor.
            return anchored.equals(NOTHING) ? marked("$id", "#" + fragment) : anchored;
        }
        try {
            return document.at(URLDecoder.decode(fragment.replace("+", "%2B"), UTF_8));
        } catch (IllegalArgumentException e) {
            // A percent sign that was not escaped.
            return document.at(fragment);
        }
    }

    private JsonNode marked(String keyword, String name) {
        return root.findParents(keyword).stream()
                .filter(schema -> name.equals(schema.path(keyword).textValue()))
                .findFirst()
                .orElse(NOTHING);
    }
}

package dev.tenon.provider.internal.schema;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.internal.json.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Copies a schema, keeping the keywords that a provider takes and saying the others in the description. */
record Rewriter(Mode mode, BiPredicate<String, Json> takes) {
    enum Mode {
        AS_IT_IS,
        /** References are replaced by what they refer to, and a type within itself by a bare object. */
        INLINED,
        /** No object takes other keys. */
        CLOSED,
        /** Closed, and an optional property is a required one that may be null. */
        ALL_REQUIRED
    }

    /** These would tell the model nothing. The range of an int is among them, as long as nobody narrowed it. */
    private static final Pattern SILENT = Pattern.compile(
            "(?s)(\\$\\w+|definitions|title|examples): .*|additionalProperties: (true|false)|minimum: -2147483648|maximum: 2147483647");

    private static final int MAX_INLINED_LEVELS = 4;

    /** Four levels of wide definitions would otherwise multiply a schema's size without bound. */
    private static final int MAX_INLINED = 1000;

    /** Keeps the copy within the nesting that a JSON writer allows. */
    private static final int DEEPEST_INLINED = 200;

    String rewrite(Json root) {
        return Json.write(out -> new Copy(out, root).schema(root, false));
    }

    private final class Copy {
        private final JsonGenerator out;
        private final Json root;
        private final Set<String> open = new HashSet<>();
        private int inlined;
        private int depth;

        Copy(JsonGenerator out, Json root) {
            this.out = out;
            this.root = root;
        }

        void schema(Json schema, boolean orNull) throws IOException {
            if (!schema.isObject()) {
                schema.writeTo(out);
                return;
            }
            out.writeStartObject();
            List<String> words = new ArrayList<>();
            // Nothing may stand beside a reference, so its description goes around it.
            boolean wrapped = orNull
                    || (mode != Mode.INLINED
                            && schema.get("$ref").exists()
                            && schema.names().size() > 1);
            if (wrapped) {
                out.writeArrayFieldStart("anyOf");
                out.writeStartObject();
            }
            depth++;
            keywords(schema, words);
            depth--;
            if (wrapped) {
                out.writeEndObject();
                if (orNull) {
                    out.writeRawValue("{\"type\":\"null\"}");
                }
                out.writeEndArray();
            }
            String description = (schema.get("description").text()
                            + (words.isEmpty() ? "" : " (" + String.join(", ", words) + ")"))
                    .strip();
            if (!description.isEmpty()) {
                out.writeStringField("description", description);
            }
            out.writeEndObject();
        }

        private void keywords(Json schema, List<String> words) throws IOException {
            if (mode == Mode.INLINED && schema.get("$ref").exists()) {
                inline(schema.get("$ref").text(), words);
                return;
            }
            boolean closes = (mode == Mode.CLOSED || mode == Mode.ALL_REQUIRED)
                    && schema.get("type").text().contains("object");
            for (int i = 0; i < schema.names().size(); i++) {
                String keyword = schema.names().get(i);
                Json value = schema.values().get(i);
                if (keyword.equals("description")
                        || (closes && keyword.matches("properties|required|additionalProperties"))) {
                    continue;
                }
                if (keyword.equals("const") && !schema.get("enum").exists()) {
                    out.writeFieldName("enum");
                    out.writeRawValue("[" + value + "]");
                } else if (takes.test(keyword, value)) {
                    keyword(keyword, value);
                } else if (!SILENT.matcher(keyword + ": " + value).matches()) {
                    words.add(keyword + ": " + (keyword.equals("pattern") ? value.text() : value));
                }
            }
            if (closes) {
                closedObject(schema);
            }
        }

        private void keyword(String keyword, Json value) throws IOException {
            out.writeFieldName(keyword);
            switch (keyword) {
                case "items", "additionalProperties" -> schema(value, false);
                case "properties", "$defs" -> members(value, name -> false);
                case "anyOf", "oneOf", "prefixItems" -> {
                    out.writeStartArray();
                    for (Json branch : value.values()) {
                        schema(branch, false);
                    }
                    out.writeEndArray();
                }
                default -> value.writeTo(out);
            }
        }

        private void members(Json members, Predicate<String> mayBeNull) throws IOException {
            out.writeStartObject();
            for (int i = 0; i < members.names().size(); i++) {
                out.writeFieldName(members.names().get(i));
                schema(members.values().get(i), mayBeNull.test(members.names().get(i)));
            }
            out.writeEndObject();
        }

        private void closedObject(Json schema) throws IOException {
            List<String> required =
                    schema.get("required").values().stream().map(Json::text).toList();
            out.writeFieldName("properties");
            members(schema.get("properties"), name -> mode == Mode.ALL_REQUIRED && !required.contains(name));
            out.writeArrayFieldStart("required");
            for (String name :
                    mode == Mode.ALL_REQUIRED ? schema.get("properties").names() : required) {
                out.writeString(name);
            }
            out.writeEndArray();
            out.writeBooleanField("additionalProperties", false);
        }

        private void inline(String reference, List<String> words) throws IOException {
            String name = reference.substring(reference.lastIndexOf('/') + 1);
            Json target = root.get("$defs").or(root.get("definitions")).get(name);
            boolean hasRoom = open.size() < MAX_INLINED_LEVELS && inlined < MAX_INLINED && depth <= DEEPEST_INLINED;
            if (target.isObject() && hasRoom && open.add(reference)) {
                inlined++;
                keywords(target, words);
                open.remove(reference);
            } else {
                out.writeStringField("type", "object");
                words.add("a " + name + ", of the same form as above");
            }
        }
    }
}

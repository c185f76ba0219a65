package dev.tenon.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A JSON value as Jackson's parser read it. Unlike Jackson's tree it keeps numbers as written and keys that come twice,
 * so arguments that arrive as an object reach their reader unchanged. Asking for what is not there gives an empty value.
 */
public final class Json {
    /** Writes one value. */
    public interface Writing {
        void to(JsonGenerator out) throws IOException;
    }

    public static final Json ABSENT = new Json(JsonToken.NOT_AVAILABLE, "", List.of(), List.of());

    private static final JsonFactory FACTORY = factory();

    // Jackson has this limit too, but only since 2.15.
    private static final int MOST_LEVELS = 1000;

    // More than 4 MiB of arguments can hold. Without it, 32 MiB of "0," would take over a gigabyte.
    private static final int MOST_VALUES = 2_200_000;

    private final JsonToken token;
    private final String text;
    private final List<String> names;
    private final List<Json> values;

    private Json(JsonToken token, String text, List<String> names, List<Json> values) {
        this.token = token;
        this.text = text;
        this.names = names;
        this.values = values;
    }

    private static JsonFactory factory() {
        JsonFactoryBuilder builder = new JsonFactoryBuilder().disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES);
        try {
            // A reply's size is capped as it is read, and the reader of arguments has clearer limits of its own.
            builder.streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .build());
        } catch (NoClassDefFoundError ignored) {
            // Before 2.15, Jackson has no limits to lift.
        }
        return builder.build();
    }

    /** Returns the one value that the text holds, or {@link #ABSENT} if it is not JSON. */
    public static Json parse(String text) {
        try (JsonParser in = FACTORY.createParser(text)) {
            Json value = in.nextToken() == null ? ABSENT : read(in, 1, new int[] {MOST_VALUES});
            return in.nextToken() == null ? value : ABSENT;
        } catch (IOException notJson) {
            return ABSENT;
        }
    }

    private static Json read(JsonParser in, int level, int[] valuesLeft) throws IOException {
        if (--valuesLeft[0] < 0) {
            throw new IOException("too many values");
        }
        JsonToken token = in.currentToken();
        if (token.isScalarValue()) {
            return new Json(token, in.getText(), List.of(), List.of());
        }
        if (level > MOST_LEVELS) {
            throw new IOException("too many levels");
        }
        List<String> names = new ArrayList<>();
        List<Json> values = new ArrayList<>();
        while (!in.nextToken().isStructEnd()) {
            if (in.currentToken() == JsonToken.FIELD_NAME) {
                names.add(in.getText());
            } else {
                values.add(read(in, level + 1, valuesLeft));
            }
        }
        return new Json(token, "", names, values);
    }

    public static Json string(String text) {
        return new Json(JsonToken.VALUE_STRING, text, List.of(), List.of());
    }

    public static Json array(Collection<Json> items) {
        return new Json(JsonToken.START_ARRAY, "", List.of(), List.copyOf(items));
    }

    public static Json object(Map<String, Json> members) {
        return new Json(JsonToken.START_OBJECT, "", List.copyOf(members.keySet()), List.copyOf(members.values()));
    }

    /** Returns an object's members in their order, in a map of the caller's own. */
    public Map<String, Json> members() {
        Map<String, Json> members = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            members.put(names.get(i), values.get(i));
        }
        return members;
    }

    /** Returns the text that is written. */
    public static String write(Writing writing) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            writing.to(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    public boolean exists() {
        return token != JsonToken.NOT_AVAILABLE;
    }

    /** Returns whether this exists and is not null. */
    public boolean hasValue() {
        return exists() && token != JsonToken.VALUE_NULL;
    }

    public boolean isObject() {
        return token == JsonToken.START_OBJECT;
    }

    public boolean isArray() {
        return token == JsonToken.START_ARRAY;
    }

    public boolean isString() {
        return token == JsonToken.VALUE_STRING;
    }

    public boolean isNumber() {
        return token.isNumeric();
    }

    public Json get(String name) {
        int index = names.lastIndexOf(name);
        return index < 0 ? ABSENT : values.get(index);
    }

    /** Returns an array's first item. */
    public Json first() {
        return isArray() && !values.isEmpty() ? values.get(0) : ABSENT;
    }

    /** Returns this, or the other if this is absent or null. */
    public Json or(Json other) {
        return hasValue() ? this : other;
    }

    /** Returns an object's keys. */
    public List<String> names() {
        return names;
    }

    /** Returns an array's items, or an object's values in the order of its keys. */
    public List<Json> values() {
        return values;
    }

    /** Returns a string's content, nothing for null, and any other value as JSON. */
    public String text() {
        if (token.isStructStart()) {
            return toString();
        }
        return hasValue() ? text : "";
    }

    /** Returns a count or a code, or zero if this is none. */
    public long count() {
        double value = isNumber() ? Double.parseDouble(text) : 0;
        return value > 0 && value < 1e15 ? (long) value : 0;
    }

    public void writeTo(JsonGenerator out) throws IOException {
        switch (token) {
            case START_OBJECT -> {
                out.writeStartObject();
                for (int i = 0; i < names.size(); i++) {
                    out.writeFieldName(names.get(i));
                    values.get(i).writeTo(out);
                }
                out.writeEndObject();
            }
            case START_ARRAY -> {
                out.writeStartArray();
                for (Json item : values) {
                    item.writeTo(out);
                }
                out.writeEndArray();
            }
            case VALUE_STRING -> out.writeString(text);
            case NOT_AVAILABLE -> out.writeNull();
            default -> out.writeRawValue(text);
        }
    }

    @Override
    public String toString() {
        return write(this::writeTo);
    }
}

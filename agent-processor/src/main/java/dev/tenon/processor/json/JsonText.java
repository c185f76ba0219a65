package dev.tenon.processor.json;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prints and inspects JSON held as maps, lists, strings, numbers, booleans and {@link #NULL}. */
public final class JsonText {
    public static final Object NULL = new Verbatim("null");

    private static final int PLAIN_DIGITS = 21;

    /** Text that is printed as it is. */
    public record Verbatim(String text) {}

    private JsonText() {}

    /** Returns a mutable object of alternating keys and values. */
    public static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return object;
    }

    /** Returns the value as an object, or an empty one if it is anything else. */
    @SuppressWarnings("unchecked") // every key is a string
    public static Map<String, Object> asObject(@Nullable Object value) {
        return value instanceof Map ? (Map<String, Object>) value : Map.of();
    }

    /** Returns the value as a list, or an empty one if it is anything else. */
    @SuppressWarnings("unchecked") // it is only read
    public static List<Object> asList(@Nullable Object value) {
        return value instanceof List ? (List<Object>) value : List.of();
    }

    /** Returns a copy in which equal numbers are spelt alike, so that it equals any other way of writing the value. */
    public static Object withPlainNumbers(Object value) {
        if (value instanceof BigDecimal number) {
            BigDecimal shortest = number.stripTrailingZeros();
            boolean readsBetterInFull = shortest.scale() < 0 && shortest.precision() - shortest.scale() <= PLAIN_DIGITS;
            return readsBetterInFull ? shortest.setScale(0) : shortest;
        } else if (value instanceof List) {
            return asList(value).stream().map(JsonText::withPlainNumbers).toList();
        } else if (value instanceof Map) {
            Map<String, Object> copy = object();
            asObject(value).forEach((key, member) -> copy.put(key, withPlainNumbers(member)));
            return copy;
        }
        return value;
    }

    public static String compact(@Nullable Object value) {
        StringBuilder out = new StringBuilder();
        print(value, null, out);
        return out.toString();
    }

    /** One member a line, so that a change makes a small diff. */
    public static String pretty(Object value) {
        StringBuilder out = new StringBuilder();
        print(value, "\n", out);
        return out.append('\n').toString();
    }

    private static void print(@Nullable Object value, @Nullable String margin, StringBuilder out) {
        if (value instanceof Map<?, ?> map) {
            printAll(map.entrySet(), "{}", margin, out);
        } else if (value instanceof List<?> list) {
            printAll(list, "[]", margin, out);
        } else if (value instanceof Map.Entry<?, ?> member) {
            quote(String.valueOf(member.getKey()), out);
            print(member.getValue(), margin, out.append(margin == null ? ":" : ": "));
        } else if (value instanceof String text) {
            quote(text, out);
        } else {
            out.append(value instanceof Verbatim verbatim ? verbatim.text() : value);
        }
    }

    private static void printAll(Collection<?> items, String brackets, @Nullable String margin, StringBuilder out) {
        String inner = margin == null ? null : margin + "  ";
        out.append(brackets.charAt(0));
        String separator = "";
        for (Object item : items) {
            print(item, inner, out.append(separator).append(inner == null ? "" : inner));
            separator = ",";
        }
        out.append(margin == null || items.isEmpty() ? "" : margin).append(brackets.charAt(1));
    }

    private static void quote(String text, StringBuilder out) {
        out.append('"');
        text.codePoints().forEach(c -> {
            int known = "\"\\\n\r\t".indexOf(c);
            if (known >= 0) {
                out.append('\\').append("\"\\nrt".charAt(known));
            } else if (c < ' ' || Character.getType(c) == Character.SURROGATE) {
                out.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                out.appendCodePoint(c);
            }
        });
        out.append('"');
    }
}

package dev.tenon.model.internal;

import dev.tenon.internal.Texts;
import dev.tenon.internal.json.Json;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** JSON that we stored. Reading is strict, and throws {@link IllegalArgumentException} for what is missing or wrong. */
public final class Stored {
    private Stored() {}

    /** Writes one object on one line. A lone surrogate is escaped, so that it survives UTF-8, and NUL always is. */
    public static String line(Json.Writing fields) {
        String json = Json.write(out -> {
            out.writeStartObject();
            fields.to(out);
            out.writeEndObject();
        });
        if (json.codePoints().noneMatch(Stored::isSurrogate)) {
            return json;
        }
        StringBuilder out = new StringBuilder();
        json.codePoints()
                .forEach(c -> out.append(
                        isSurrogate(c) ? "\\u" + HexFormat.of().toHexDigits((char) c) : Character.toString(c)));
        return out.toString();
    }

    private static boolean isSurrogate(int codePoint) {
        return codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
    }

    public static String text(Json object, String key) {
        return field(object, key, object.get(key).isString()).text();
    }

    /** A number that is left out is zero. */
    public static long number(Json object, String key) {
        return object.get(key).exists()
                ? Long.parseLong(field(object, key, object.get(key).isNumber()).text())
                : 0;
    }

    /** A flag that is left out is false. */
    public static boolean flag(Json object, String key) {
        return object.get(key).text().equals("true");
    }

    public static List<Json> list(Json object, String key) {
        return field(object, key, object.get(key).isArray()).values();
    }

    /** Constants are stored in lower case. */
    public static <E extends Enum<E>> E constant(Json object, String key, E[] constants) {
        String name = text(object, key);
        return Stream.of(constants)
                .filter(each -> name(each).equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("its " + key + " is the unknown " + Texts.quote(name)));
    }

    public static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static Json field(Json object, String key, boolean isRight) {
        if (!isRight) {
            throw new IllegalArgumentException("its " + key + " is missing or of the wrong type");
        }
        return object.get(key);
    }
}

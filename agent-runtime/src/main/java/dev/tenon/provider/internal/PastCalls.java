package dev.tenon.provider.internal;

import dev.tenon.internal.Texts;
import dev.tenon.internal.json.Json;

/** Makes the calls in a history acceptable to a server, which checks them though its own model got them wrong. */
public final class PastCalls {
    private static final int LONGEST_NAME = 64;

    private PastCalls() {}

    /** Returns the name with an underscore for each character that providers refuse. */
    public static String name(String name) {
        char[] legal = Texts.head(name, LONGEST_NAME).toCharArray();
        for (int i = 0; i < legal.length; i++) {
            if (!isAlphanumeric(legal[i]) && legal[i] != '-') {
                legal[i] = '_';
            }
        }
        return legal.length == 0 ? "_" : new String(legal);
    }

    public static boolean isAlphanumeric(int c) {
        return c < 128 && Character.isLetterOrDigit(c);
    }

    /** Returns the arguments if they are a JSON object; else an object that still shows the model what it wrote. */
    public static String arguments(String arguments) {
        if (arguments.isBlank()) {
            return "{}";
        }
        Json parsed = Json.parse(arguments);
        if (parsed.isObject() && isPortable(parsed)) {
            return arguments;
        }
        return Json.write(out -> {
            out.writeStartObject();
            out.writeStringField("unparsed_arguments", arguments);
            out.writeEndObject();
        });
    }

    // llama.cpp's parser refuses a number too large for a double, and half of a surrogate pair.
    private static boolean isPortable(Json value) {
        if (value.isNumber()) {
            return Double.isFinite(Double.parseDouble(value.text()));
        }
        for (String name : value.names()) {
            if (!isUnicode(name)) {
                return false;
            }
        }
        for (Json inner : value.values()) {
            if (!isPortable(inner)) {
                return false;
            }
        }
        return !value.isString() || isUnicode(value.text());
    }

    private static boolean isUnicode(String text) {
        int i = 0;
        while (i < text.length()) {
            int point = text.codePointAt(i);
            if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
                return false;
            }
            i += Character.charCount(point);
        }
        return true;
    }
}

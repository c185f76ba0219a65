package dev.tenon.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.schema.SchemaWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Text as Java source. */
final class Literals {
    // A class file's constant holds 65,535 bytes, and a character takes up to three.
    private static final int MAX_CONSTANT = 20_000;

    private Literals() {}

    static CodeBlock string(String text) {
        return joined(chunks(text).stream().map(Literals::quoted).toList());
    }

    private static CodeBlock quoted(String text) {
        if (text.chars().noneMatch(Literals::breaksLine)) {
            return CodeBlock.of("$S", text);
        }
        StringBuilder out = new StringBuilder("\"");
        text.chars().forEach(c -> out.append(c < ' ' || c == '"' ? "\\%03o".formatted(c) : escaped((char) c)));
        return CodeBlock.of("$L", out.append('"').toString());
    }

    /** JavaPoet starts a new line at these, even inside a literal. */
    private static boolean breaksLine(int c) {
        return c == 0x85 || c == 0x2028 || c == 0x2029;
    }

    private static String escaped(char c) {
        return breaksLine(c) ? "\\u%04x".formatted((int) c) : c == '\\' ? "\\\\" : String.valueOf(c);
    }

    /** What a field of this type starts with. */
    static CodeBlock zero(TypeName type) {
        if (type.equals(TypeName.BOOLEAN)) {
            return CodeBlock.of("false");
        } else if (type.equals(TypeName.INT)) {
            return CodeBlock.of("0");
        }
        return type.isPrimitive() ? CodeBlock.of("($T) 0", type) : CodeBlock.of("null");
    }

    static CodeBlock strings(List<String> texts) {
        return texts.stream().map(Literals::string).collect(CodeBlock.joining(",$W"));
    }

    /** Compact JSON as a text block with a line for each property, and any enum values that only running can tell. */
    static CodeBlock schema(Map<String, Object> schema, Function<String, CodeBlock> enumValues) {
        String[] pieces = JsonText.compact(schema).split(String.valueOf(SchemaWriter.SPLICE), -1);
        if (pieces.length == 1 && pieces[0].length() <= MAX_CONSTANT) {
            return CodeBlock.of("$L", textBlock(pieces[0]));
        }
        List<CodeBlock> parts = new ArrayList<>();
        for (int i = 0; i < pieces.length; i++) {
            if (i % 2 == 0) {
                chunks(pieces[i]).forEach(chunk -> parts.add(quoted(chunk)));
            } else {
                parts.add(enumValues.apply(pieces[i]));
            }
        }
        return joined(parts);
    }

    private static CodeBlock joined(List<CodeBlock> parts) {
        return parts.size() == 1
                ? parts.get(0)
                : CodeBlock.of("$T.join(\"\",\n$L)", String.class, CodeBlock.join(parts, ",\n"));
    }

    private static List<String> chunks(String text) {
        return IntStream.rangeClosed(0, Math.max(0, text.length() - 1) / MAX_CONSTANT)
                .mapToObj(i -> text.substring(i * MAX_CONSTANT, Math.min(text.length(), (i + 1) * MAX_CONSTANT)))
                .toList();
    }

    private static String textBlock(String json) {
        StringBuilder out = new StringBuilder("\"\"\"\n");
        int depth = 0;
        boolean inString = false;
        boolean escaped = false;
        for (int i = 0; i < json.length(); i++) {
            char c = json.charAt(i);
            boolean closes = !inString && (c == '}' || c == ']');
            boolean opens = !inString && (c == '{' || c == '[');
            if (closes && c == '}' && depth == 2 && json.charAt(i - 1) != '{') {
                out.append("\\\n");
            }
            depth += opens ? 1 : closes ? -1 : 0;
            out.append(escaped(c));
            if (!inString
                    && depth == 2
                    && ((c == '{' && json.charAt(i + 1) != '}') || (c == ',' && json.charAt(i - 1) == '}'))) {
                out.append("\\\n");
            }
            inString ^= c == '"' && !escaped;
            escaped = c == '\\' && !escaped;
        }
        return out.append("\"\"\"").toString();
    }
}

package dev.tenon.provider.internal.schema;

import dev.tenon.internal.Unseen;
import dev.tenon.internal.json.Json;
import dev.tenon.tool.ToolSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Prepares schemas for a provider. A constraint that it lacks moves into the description, where the model still reads
 * it. Nothing is lost by that, since arguments are checked against the original.
 */
public final class ToolSchemas {
    /** The schema is JSON. */
    public record Prepared(ToolSpec spec, String schema, boolean strict) {}

    private static final Set<String> STRUCTURE =
            Set.of("type", "description", "enum", "properties", "required", "items", "anyOf");
    private static final Set<String> FORMATS =
            Set.of("date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid");
    private static final Pattern LOOKAROUND = Pattern.compile("\\(\\?<?[=!]|\\\\[1-9bB]");

    static final Rewriter OPENAI_STRICT = new Rewriter(
            Rewriter.Mode.ALL_REQUIRED,
            (keyword, value) -> takenWhenStrict(keyword, value)
                    || keyword.matches("minimum|maximum|exclusiveM(in|ax)imum|multipleOf|m(in|ax)Items"));
    static final Rewriter ANTHROPIC_STRICT = new Rewriter(
            Rewriter.Mode.CLOSED,
            (keyword, value) -> takenWhenStrict(keyword, value)
                    || keyword.equals("default")
                    || (keyword.equals("minItems") && value.count() <= 1)
                    || (keyword.equals("format") && value.text().equals("uri")));
    static final Rewriter GEMINI = new Rewriter(
            Rewriter.Mode.AS_IT_IS,
            (keyword, value) -> STRUCTURE.contains(keyword)
                    || keyword.matches(
                            "\\$ref|\\$defs|additionalProperties|oneOf|prefixItems|format|minimum|maximum|m(in|ax)Items"));
    private static final Rewriter OLLAMA =
            new Rewriter(Rewriter.Mode.INLINED, (keyword, value) -> STRUCTURE.contains(keyword));

    private static final int OPENAI_LEVELS = 10;
    private static final int OPENAI_PROPERTIES = 5000;
    private static final int OPENAI_ENUM_VALUES = 1000;
    private static final int OPENAI_CHARACTERS = 120_000;
    private static final int OPENAI_LARGE_ENUM_CHARACTERS = 15_000;
    private static final int ANTHROPIC_TOOLS = 20;
    private static final int ANTHROPIC_OPTIONAL = 24;
    private static final int ANTHROPIC_UNIONS = 16;

    private ToolSchemas() {}

    private static boolean takenWhenStrict(String keyword, Json value) {
        return STRUCTURE.contains(keyword)
                || keyword.matches("\\$ref|\\$defs|additionalProperties")
                || (keyword.equals("format") && FORMATS.contains(value.text()))
                || (keyword.equals("pattern")
                        && !LOOKAROUND.matcher(value.text()).find());
    }

    public static List<Prepared> forOpenAi(List<ToolSpec> tools, boolean strict) {
        List<Prepared> prepared = new ArrayList<>();
        for (ToolSpec tool : tools) {
            if (!strict && Unseen.access().isGenerated(tool)) {
                // Reading each schema only to write it again would slow a program's first request.
                prepared.add(new Prepared(tool, tool.schema(), false));
                continue;
            }
            Json schema = Acceptable.schemaOf(tool);
            boolean fits = strict && fitsOpenAi(schema);
            prepared.add(new Prepared(tool, fits ? OPENAI_STRICT.rewrite(schema) : schema.toString(), fits));
        }
        return prepared;
    }

    static boolean fitsOpenAi(Json schema) {
        Census census = new Census(schema);
        return census.closable
                && census.levels <= OPENAI_LEVELS
                && census.properties <= OPENAI_PROPERTIES
                && census.enumValues <= OPENAI_ENUM_VALUES
                && census.characters <= OPENAI_CHARACTERS
                && census.largeEnumCharacters <= OPENAI_LARGE_ENUM_CHARACTERS;
    }

    /** The counts are those of the request's other strict schemas. */
    static boolean fitsAnthropic(Census census, int optional, int unions) {
        return census.closable
                && !census.hasReferences
                && optional + census.optional <= ANTHROPIC_OPTIONAL
                && unions + census.unions <= ANTHROPIC_UNIONS;
    }

    /** Anthropic's limits are for a whole request, so the first tools that fit get strict mode. */
    public static List<Prepared> forAnthropic(List<ToolSpec> tools, boolean strict, Function<ToolSpec, Json> schemaOf) {
        List<Prepared> prepared = new ArrayList<>();
        int count = 0;
        int optional = 0;
        int unions = 0;
        for (ToolSpec tool : tools) {
            Json schema = schemaOf.apply(tool);
            Census census = strict && count < ANTHROPIC_TOOLS ? new Census(schema) : null;
            if (census != null && fitsAnthropic(census, optional, unions)) {
                count++;
                optional += census.optional;
                unions += census.unions;
                prepared.add(new Prepared(tool, ANTHROPIC_STRICT.rewrite(schema), true));
            } else {
                prepared.add(new Prepared(tool, schema.toString(), false));
            }
        }
        return prepared;
    }

    public static List<Prepared> forGemini(List<ToolSpec> tools) {
        return rewritten(tools, GEMINI);
    }

    public static List<Prepared> forOllama(List<ToolSpec> tools) {
        return rewritten(tools, OLLAMA);
    }

    private static List<Prepared> rewritten(List<ToolSpec> tools, Rewriter rewriter) {
        return tools.stream()
                .map(tool -> new Prepared(tool, rewriter.rewrite(Acceptable.schemaOf(tool)), false))
                .toList();
    }
}

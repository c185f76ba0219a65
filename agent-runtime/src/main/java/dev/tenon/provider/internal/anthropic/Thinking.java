package dev.tenon.provider.internal.anthropic;

import dev.tenon.internal.json.Json;
import dev.tenon.provider.internal.Settings;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The output limit and the reasoning effort, in the form that a model's generation takes. */
final class Thinking {
    // claude-3-7-sonnet, claude-opus-4-20250514, anthropic/claude-opus-4.6: a date is not a minor version.
    private static final Pattern VERSION = Pattern.compile("claude-(?:[a-z]+-)?(\\d{1,2})(?:[-.](\\d))?(?!\\d)");
    private static final int NOT_CLAUDE = 0;
    private static final int FIRST_THINKING = 37;
    private static final int FIRST_ADAPTIVE = 46;
    private static final int NEWEST = Integer.MAX_VALUE;
    private static final int SMALLEST_BUDGET = 1024;

    private final Map<String, String> fields = new LinkedHashMap<>();
    private final long maxTokens;
    private final boolean hasBudget;

    Thinking(Settings settings) {
        String model = settings.model().toLowerCase(Locale.ROOT);
        int generation = generation(model);
        String effort = settings.reasoningEffort();
        boolean thinks = effort != null && !effort.equals("none");
        Integer limit = settings.maxOutputTokens();
        long asField =
                Json.parse(settings.bodyFields().getOrDefault("max_tokens", "")).count();
        this.maxTokens = asField > 0 ? asField : limit != null ? limit : defaultLimit(generation, thinks);
        this.hasBudget = thinks && generation < FIRST_ADAPTIVE;
        if (effort != null && generation >= FIRST_ADAPTIVE) {
            adapt(model, generation, effort);
        } else if (effort != null && hasBudget) {
            fields.put("thinking", "{\"type\":\"enabled\",\"budget_tokens\":" + budget(effort, maxTokens) + "}");
        }
    }

    private static int generation(String model) {
        Matcher version = VERSION.matcher(model);
        if (!version.find()) {
            return model.contains("claude") ? NEWEST : NOT_CLAUDE;
        }
        return Integer.parseInt(version.group(1) + Objects.toString(version.group(2), "0"));
    }

    private static int defaultLimit(int generation, boolean thinks) {
        if (generation < FIRST_THINKING) {
            return generation == NOT_CLAUDE ? 8_192 : 4_096;
        }
        return thinks ? 32_000 : 16_000;
    }

    private void adapt(String model, int generation, String effort) {
        boolean alwaysThinks = model.contains("fable") || model.contains("mythos");
        if (effort.equals("none") && !alwaysThinks) {
            fields.put("thinking", "{\"type\":\"disabled\"}");
            return;
        }
        // After 4.6 the thinking comes without its text unless a summary is asked for.
        String display = generation > FIRST_ADAPTIVE ? ",\"display\":\"summarized\"" : "";
        fields.put("thinking", "{\"type\":\"adaptive\"" + display + "}");
        fields.put("output_config", Json.write(out -> {
            out.writeStartObject();
            out.writeStringField("effort", effort.equals("none") || effort.equals("minimal") ? "low" : effort);
            out.writeEndObject();
        }));
    }

    private static long budget(String effort, long maxTokens) {
        int wanted = switch (effort) {
            case "minimal" -> SMALLEST_BUDGET;
            case "low" -> 2_048;
            case "medium" -> 8_192;
            case "high" -> 16_000;
            case "xhigh", "max" -> 24_000;
            default ->
                throw new IllegalArgumentException("This model takes a thinking budget, and reasoningEffort"
                        + " names none. Give none, minimal, low, medium, high, xhigh or max.");
        };
        if (maxTokens <= SMALLEST_BUDGET) {
            throw new IllegalArgumentException("maxOutputTokens leaves no room to think, which takes at least "
                    + SMALLEST_BUDGET + " tokens. Raise it, or leave reasoningEffort out.");
        }
        // The limit covers the answer too.
        return Math.max(SMALLEST_BUDGET, Math.min(wanted, maxTokens * 3 / 4));
    }

    long maxTokens() {
        return maxTokens;
    }

    /** Returns fields of the body as JSON. A budget is left out of a request that would be refused with one. */
    Map<String, String> fields(boolean budgetAllowed) {
        return hasBudget && !budgetAllowed ? Map.of() : fields;
    }
}

package dev.tenon.provider.internal.gemini;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.provider.internal.Settings;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes how the model should sample, think and stop. */
final class GenerationConfig {
    private static final int MOST_STOPS = 5;
    // Gemini 2 knows no levels, only budgets of tokens. Every one of its models that thinks takes these.
    private static final Map<String, Integer> BUDGETS =
            Map.of("minimal", 512, "low", 1024, "medium", 8192, "high", 24576);

    private final Settings settings;
    private final String level;
    private final @Nullable Integer budget;

    GenerationConfig(Settings settings, String model) {
        this.settings = settings;
        this.level = Objects.toString(settings.reasoningEffort(), "").strip().toLowerCase(Locale.ROOT);
        this.budget = budget(level, model);
    }

    private static @Nullable Integer budget(String level, String model) {
        if (level.equals("none")) {
            return 0;
        } else if (level.matches("-1|\\d{1,9}")) {
            return Integer.valueOf(level);
        }
        return model.startsWith("gemini-2.") ? BUDGETS.get(level) : null;
    }

    void write(JsonGenerator out, List<String> stops, @Nullable String answerSchema) throws IOException {
        out.writeStartObject();
        if (settings.temperature() != null) {
            out.writeNumberField("temperature", settings.temperature());
        }
        if (settings.maxOutputTokens() != null) {
            out.writeNumberField("maxOutputTokens", settings.maxOutputTokens());
        }
        if (!stops.isEmpty()) {
            out.writeFieldName("stopSequences");
            out.writeArray(stops.toArray(new String[0]), 0, Math.min(stops.size(), MOST_STOPS));
        }
        if (answerSchema != null) {
            out.writeStringField("responseMimeType", "application/json");
            out.writeFieldName("responseJsonSchema");
            out.writeRawValue(answerSchema);
        }
        if (!level.isEmpty()) {
            writeThinking(out);
        }
        out.writeEndObject();
    }

    private void writeThinking(JsonGenerator out) throws IOException {
        out.writeObjectFieldStart("thinkingConfig");
        if (budget == null) {
            out.writeStringField("thinkingLevel", level.toUpperCase(Locale.ROOT));
        } else {
            out.writeNumberField("thinkingBudget", budget);
        }
        if (budget == null || budget != 0) {
            out.writeBooleanField("includeThoughts", true);
        }
        out.writeEndObject();
    }
}

package dev.tenon.provider.internal;

import dev.tenon.internal.json.Json;
import dev.tenon.model.Message;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Part;
import dev.tenon.model.ToolChoice;
import dev.tenon.tool.ToolSpec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a builder says about the body of each request. Null means that nothing is sent; body fields are JSON. */
public record Settings(
        String model,
        boolean stream,
        @Nullable Double temperature,
        @Nullable Integer maxOutputTokens,
        @Nullable String reasoningEffort,
        @Nullable ToolChoice toolChoice,
        boolean strict,
        boolean structuredOutput,
        boolean promptCaching,
        Map<String, String> bodyFields) {
    /** Returns the choice to send. A model that must always call a tool could never end a run that no tool ends. */
    public @Nullable ToolChoice toolChoiceFor(ModelRequest request) {
        if (request.toolChoice().isPresent()) {
            return request.toolChoice().get();
        }
        boolean mustBeAbleToAnswer = toolChoice == ToolChoice.REQUIRED
                && endsWithResult(request.messages())
                && request.tools().stream().noneMatch(ToolSpec::finishes);
        return mustBeAbleToAnswer ? ToolChoice.AUTO : toolChoice;
    }

    private static boolean endsWithResult(List<Message> messages) {
        return !messages.isEmpty()
                && messages.get(messages.size() - 1).parts().stream().anyMatch(Part.Result.class::isInstance);
    }

    /** Returns the schema to hold the answer to, unless there is none to send or the server has refused it. */
    public Optional<Json> answerSchemaFor(ModelRequest request, Set<String> refused) {
        if (!structuredOutput) {
            return Optional.empty();
        }
        return request.answerSchema()
                .filter(schema -> !refused.contains(schema))
                .map(Json::parse)
                .filter(Json::isObject);
    }

    /** Returns a request's body: these fields, with the user's own beside them or in their place. */
    public String body(Map<String, Json.Writing> fields) {
        Map<String, Json.Writing> all = new LinkedHashMap<>(fields);
        bodyFields.forEach((name, json) -> all.put(name, out -> out.writeRawValue(json)));
        return Json.write(out -> {
            out.writeStartObject();
            for (Map.Entry<String, Json.Writing> field : all.entrySet()) {
                out.writeFieldName(field.getKey());
                field.getValue().to(out);
            }
            out.writeEndObject();
        });
    }
}

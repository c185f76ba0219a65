package dev.tenon.provider.internal;

import dev.tenon.model.ToolChoice;
import java.util.Map;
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
        boolean promptCaching,
        Map<String, String> bodyFields) {}

package dev.tenon.provider;

import dev.tenon.provider.internal.gemini.GeminiFormat;

/**
 * Models served by Google's Gemini API.
 *
 * <pre>{@code
 * Model model = Gemini.content("your-model").build();    // the key comes from GOOGLE_API_KEY or GEMINI_API_KEY
 * Agent agent = Agent.builder().model(model).build();
 * }</pre>
 */
public final class Gemini {
    private Gemini() {}

    /**
     * Starts a client of the generateContent API. The key defaults to {@code GOOGLE_API_KEY}, else to
     * {@code GEMINI_API_KEY}, and the base URL, which has no version, to {@code GOOGLE_GEMINI_BASE_URL}.
     *
     * <p>For Vertex AI, give a base URL such as
     * {@code https://aiplatform.googleapis.com/v1/projects/PROJECT/locations/global}, and a
     * {@linkplain ModelBuilder#apiKey(java.util.function.Supplier) supplier} of access tokens.
     *
     * <p>A {@linkplain ModelBuilder#reasoningEffort reasoning effort} is {@code none}, {@code minimal}, {@code low},
     * {@code medium}, {@code high} or a number of tokens. Any but {@code none} also asks for summaries of the thoughts.
     *
     * @param name the model's name, as Google lists it, with or without {@code models/} before it
     */
    public static ModelBuilder content(String name) {
        return new ModelBuilder(name, GeminiFormat.SERVICE, GeminiFormat::new);
    }
}

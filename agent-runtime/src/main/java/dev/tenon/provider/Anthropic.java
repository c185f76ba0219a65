package dev.tenon.provider;

import dev.tenon.provider.internal.anthropic.AnthropicFormat;

/**
 * Models served by Anthropic, or by a server that speaks its format.
 *
 * <pre>{@code
 * Model model = Anthropic.messages("your-model").stream(true).build();    // the key comes from ANTHROPIC_API_KEY
 * Agent agent = Agent.builder().model(model).build();
 * }</pre>
 */
public final class Anthropic {
    private Anthropic() {}

    /**
     * Starts a client of the Messages API. The key and base URL default to {@code ANTHROPIC_API_KEY} and
     * {@code ANTHROPIC_BASE_URL}; a base URL has no {@code /v1}. Prompts are cached unless that is turned off.
     *
     * <p>The API needs an output limit, which defaults to 16,000 tokens, or 32,000 with a reasoning effort; to 4,096
     * before Claude 3.7; and to 8,192 for a model that is not Claude. A reasoning effort turns on adaptive thinking from
     * Claude 4.6 on. For other models it sets a thinking budget, and is one of {@code none}, {@code minimal},
     * {@code low}, {@code medium}, {@code high}, {@code xhigh} and {@code max}.
     *
     * @param name the model's name, as Anthropic lists it
     */
    public static ModelBuilder messages(String name) {
        return new ModelBuilder(name, AnthropicFormat.SERVICE, AnthropicFormat::new);
    }
}

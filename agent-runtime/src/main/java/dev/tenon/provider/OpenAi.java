package dev.tenon.provider;

import dev.tenon.provider.internal.chat.ChatFormat;

/** Models served by OpenAI, or by a server that speaks its formats. */
public final class OpenAi {
    private OpenAi() {}

    /**
     * Starts a client of the Chat Completions API, which Azure, Ollama, vLLM, llama.cpp, DeepSeek, Mistral, Groq and
     * OpenRouter also serve. The key and base URL default to {@code OPENAI_API_KEY} and {@code OPENAI_BASE_URL}.
     *
     * @param name the model's name, such as {@code gpt-4o}
     */
    public static ModelBuilder chat(String name) {
        return new ModelBuilder(name, ChatFormat.SERVICE, ChatFormat::new);
    }
}

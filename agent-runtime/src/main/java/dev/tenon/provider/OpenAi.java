package dev.tenon.provider;

import dev.tenon.provider.internal.chat.ChatFormat;
import dev.tenon.provider.internal.responses.ResponsesFormat;

/**
 * Models served by OpenAI, or by a server that speaks its formats.
 *
 * <pre>{@code
 * Model hosted = OpenAi.responses("your-model").build();    // the key comes from OPENAI_API_KEY
 * Model local = OpenAi.chat("qwen3").baseUrl("http://localhost:11434/v1").build();
 *
 * Agent agent = Agent.builder().model(hosted.withFallback(local)).build();
 * }</pre>
 *
 * <p>Use {@link #responses} for OpenAI itself, and {@link #chat} for a compatible server.
 */
public final class OpenAi {
    private OpenAi() {}

    /**
     * Starts a client of the Chat Completions API, which Azure, Ollama, vLLM, llama.cpp, DeepSeek, Mistral, Groq and
     * OpenRouter also serve. The key and base URL default to {@code OPENAI_API_KEY} and {@code OPENAI_BASE_URL}.
     *
     * <p>For OpenAI's own models use {@link #responses}: the current ones refuse tools here.
     *
     * @param name the model's name, as the server knows it
     */
    public static ModelBuilder chat(String name) {
        return new ModelBuilder(name, ChatFormat.SERVICE, ChatFormat::new);
    }

    /**
     * Starts a client of the Responses API, which is the one for OpenAI's own models, and which Azure and
     * llama.cpp also serve. The server is asked to store nothing: reasoning comes encrypted, and is kept with the run.
     * The API has no stop sequences. The key and base URL default as for {@link #chat}.
     *
     * @param name the model's name, as OpenAI lists it, or the name of an Azure deployment
     */
    public static ModelBuilder responses(String name) {
        return new ModelBuilder(name, ChatFormat.SERVICE, ResponsesFormat::new);
    }
}

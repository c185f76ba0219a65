package dev.tenon.provider.internal.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.provider.internal.MediaTypes;
import dev.tenon.provider.internal.PastCalls;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import okhttp3.HttpUrl;

/** The servers whose chat format differs in a way that a request must allow for, told apart by their hosts. */
public enum Dialect {
    OPENAI("openai", "api.openai.com"),
    AZURE("azure.ai.openai", "openai.azure.com", "cognitiveservices.azure.com", "services.ai.azure.com"),
    DEEPSEEK("deepseek", "deepseek.com"),
    MISTRAL("mistral_ai", "mistral.ai"),
    GROQ("groq", "groq.com"),
    OPENROUTER("openrouter", "openrouter.ai"),
    OLLAMA("ollama", "ollama.com", "ollama"),
    OTHER("openai");

    private static final int OLLAMA_PORT = 11434;

    private static final int LONGEST_OPENAI_ID = 40;
    private static final int MISTRAL_ID = 9;

    private final String provider;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> domains;

    Dialect(String provider, String... domains) {
        this.provider = provider;
        this.domains = List.of(domains);
    }

    public static Dialect of(HttpUrl url) {
        for (Dialect dialect : values()) {
            for (String domain : dialect.domains) {
                if (("." + url.host()).endsWith("." + domain)) {
                    return dialect;
                }
            }
        }
        return url.port() == OLLAMA_PORT ? OLLAMA : OTHER;
    }

    public String provider() {
        return provider;
    }

    /** Returns the URL of one of OpenAI's APIs. For Azure the resource's bare address is enough. */
    public HttpUrl url(HttpUrl baseUrl, String api) {
        boolean bareAzure = this == AZURE && baseUrl.encodedPath().equals("/");
        return baseUrl.newBuilder()
                .addPathSegments(bareAzure ? "openai/v1/" + api : api)
                .build();
    }

    /** Returns the header that carries the key, if there is one. */
    public Map<String, String> headers(HttpUrl url, String key, boolean shortLived) {
        if (key.isEmpty()) {
            return Map.of();
        }
        boolean azure = this == AZURE || url.encodedPath().contains("/openai/deployments/");
        // Azure takes a token of Entra only as a bearer token.
        return azure && !shortLived ? Map.of("api-key", key) : Map.of("Authorization", "Bearer " + key);
    }

    boolean carries(String mediaType) {
        boolean takesFiles = this != GROQ && this != OLLAMA && this != DEEPSEEK;
        return switch (mediaType) {
            case MediaTypes.PDF -> takesFiles;
            case MediaTypes.WAV, MediaTypes.MP3 -> takesFiles && this != MISTRAL;
            default -> MediaTypes.COMMON_IMAGES.contains(mediaType);
        };
    }

    /** Beside tools, Groq refuses an answer's schema, and Ollama holds the whole reply to it, so that no call can be made. */
    boolean takesAnswerSchema(boolean besideTools) {
        return !besideTools || (this != GROQ && this != OLLAMA);
    }

    boolean isOpenAi() {
        return this == OPENAI || this == AZURE;
    }

    /** Returns the id if the server takes it, and else one that is always the same for it. */
    String callId(String id) {
        boolean fits = this == MISTRAL
                ? id.length() == MISTRAL_ID && id.chars().allMatch(PastCalls::isAlphanumeric)
                : !id.isEmpty() && (!isOpenAi() || id.length() <= LONGEST_OPENAI_ID);
        if (fits) {
            return id;
        }
        long hash = UUID.nameUUIDFromBytes(id.getBytes(UTF_8)).getLeastSignificantBits();
        String digits = Long.toUnsignedString(hash, Character.MAX_RADIX);
        return digits.substring(digits.length() - MISTRAL_ID);
    }
}

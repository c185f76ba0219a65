package dev.tenon.provider.internal.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.provider.internal.PastCalls;
import java.util.List;
import java.util.UUID;
import okhttp3.HttpUrl;

/** The servers whose chat format differs in a way that a request must allow for, told apart by their hosts. */
enum Dialect {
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

    final String provider;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> domains;

    Dialect(String provider, String... domains) {
        this.provider = provider;
        this.domains = List.of(domains);
    }

    static Dialect of(HttpUrl url) {
        for (Dialect dialect : values()) {
            for (String domain : dialect.domains) {
                if (("." + url.host()).endsWith("." + domain)) {
                    return dialect;
                }
            }
        }
        return url.port() == OLLAMA_PORT ? OLLAMA : OTHER;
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

package dev.tenon.provider;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.Texts;
import dev.tenon.internal.json.Json;
import dev.tenon.model.Model;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.ToolChoice;
import dev.tenon.provider.internal.Endpoint;
import dev.tenon.provider.internal.Format;
import dev.tenon.provider.internal.HttpModel;
import dev.tenon.provider.internal.Service;
import dev.tenon.provider.internal.Settings;
import dev.tenon.provider.internal.Timeouts;
import dev.tenon.provider.internal.Transport;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import okhttp3.OkHttpClient;
import org.jspecify.annotations.Nullable;

/** Builds a {@link Model} that talks to a server. Every setting is optional. */
public final class ModelBuilder {
    private final String name;
    private final Service service;
    private final Format.Factory format;
    private final Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, String> bodyFields = new LinkedHashMap<>();
    private @Nullable String baseUrl;
    private @Nullable String apiKey;
    private @Nullable Supplier<String> keySupplier;
    private boolean stream;
    private boolean strict;
    private boolean structuredOutput;
    private boolean promptCaching = true;
    private int maxRetries = 2;
    private Duration timeout = Duration.ofMinutes(10);
    private Duration idleTimeout = Duration.ofMinutes(5);
    private @Nullable Double temperature;
    private @Nullable Integer maxOutputTokens;
    private @Nullable String reasoningEffort;
    private @Nullable ToolChoice toolChoice;
    private @Nullable OkHttpClient httpClient;

    ModelBuilder(String name, Service service, Format.Factory format) {
        check(!requireNonNull(name, "name").isBlank(), "The model's name is blank. Give one that the server knows.");
        this.name = name;
        this.service = service;
        this.format = format;
    }

    /**
     * Sets the server, as the vendor's own SDK takes it: for OpenAI's formats with the version, such as
     * {@code http://localhost:11434/v1}. A key is then optional, and one from the environment is never sent.
     */
    public ModelBuilder baseUrl(String baseUrl) {
        this.baseUrl = requireNonNull(baseUrl, "baseUrl");
        return this;
    }

    /** Sets the key. White space around it is dropped. A missing or unusable key fails the request, not the build. */
    public ModelBuilder apiKey(String apiKey) {
        this.apiKey = requireNonNull(apiKey, "apiKey");
        this.keySupplier = null;
        return this;
    }

    /**
     * Sets where short-lived keys come from, such as tokens of Azure's Entra or of Vertex AI. The supplier is asked
     * before each attempt, on the thread that makes the request, so it should cache and be safe to share. If it throws or
     * gives nothing, the request fails as {@code AUTHENTICATION}. Azure gets a supplied key as a bearer token.
     */
    public ModelBuilder apiKey(Supplier<String> keySupplier) {
        this.keySupplier = requireNonNull(keySupplier, "keySupplier");
        this.apiKey = null;
        return this;
    }

    /** Sets whether to ask for the reply in pieces, which {@link Model#stream} hands on. The default is false. */
    public ModelBuilder stream(boolean stream) {
        this.stream = stream;
        return this;
    }

    /**
     * Sets whether the provider is asked to hold calls to their schemas as it writes them. A tool that its strict mode
     * cannot represent is sent as usual. The default is false; arguments are checked when they are read in either case.
     */
    public ModelBuilder strict(boolean strict) {
        this.strict = strict;
        return this;
    }

    /**
     * Sets whether the provider is asked to hold an answer to {@link ModelRequest#answerSchema()} as it writes it. Where
     * the provider cannot, the request goes as usual. The default is false; an agent checks the answer in either case.
     */
    public ModelBuilder structuredOutput(boolean structuredOutput) {
        this.structuredOutput = structuredOutput;
        return this;
    }

    /** Sets whether Anthropic is asked to cache prompts, which is the default. Other providers cache unasked. */
    public ModelBuilder promptCaching(boolean promptCaching) {
        this.promptCaching = promptCaching;
        return this;
    }

    /**
     * Sets how often a request is sent again after a failure that may pass: a broken connection, a timeout, a rate
     * limit or a server's error. A stream is retried only until its text begins. The default is 2.
     */
    public ModelBuilder maxRetries(int maxRetries) {
        check(maxRetries >= 0, "maxRetries is negative. Give 0 for no retries.");
        this.maxRetries = maxRetries;
        return this;
    }

    /** Sets how long one attempt may take, up to the reply's last byte. The default is ten minutes. */
    public ModelBuilder timeout(Duration timeout) {
        check(timeout.compareTo(Duration.ZERO) > 0, "timeout is zero or negative. Give a positive duration.");
        this.timeout = timeout;
        return this;
    }

    /**
     * Sets how long a stream may be silent, before its first byte or between two. The default is five minutes. A reply
     * that is not streamed has only the {@link #timeout}.
     */
    public ModelBuilder idleTimeout(Duration idleTimeout) {
        check(idleTimeout.compareTo(Duration.ZERO) > 0, "idleTimeout is zero or negative. Give a positive duration.");
        this.idleTimeout = idleTimeout;
        return this;
    }

    /** Sets the sampling temperature. By default none is sent, because reasoning models refuse it. */
    public ModelBuilder temperature(double temperature) {
        check(Double.isFinite(temperature) && temperature >= 0, "temperature must be a finite number, 0 or more.");
        this.temperature = temperature;
        return this;
    }

    /** Sets the most tokens in one reply, reasoning included. */
    public ModelBuilder maxOutputTokens(int maxOutputTokens) {
        check(maxOutputTokens > 0, "maxOutputTokens is zero or negative. Give 1 or more.");
        this.maxOutputTokens = maxOutputTokens;
        return this;
    }

    /** Sets how hard a reasoning model thinks, in the provider's own word, such as {@code none} or {@code high}. */
    public ModelBuilder reasoningEffort(String reasoningEffort) {
        check(!reasoningEffort.isBlank(), "reasoningEffort is blank. Give a level such as \"low\".");
        this.reasoningEffort = reasoningEffort;
        return this;
    }

    /**
     * Sets whether the model may call tools, for requests that offer tools and make no choice of their own. So that a run
     * can end, {@code REQUIRED} is sent as {@code AUTO} right after a tool's result, unless a tool on offer finishes the run.
     */
    public ModelBuilder toolChoice(ToolChoice toolChoice) {
        this.toolChoice = requireNonNull(toolChoice, "toolChoice");
        return this;
    }

    /** Sends a header with every request, in place of any other of that name. */
    public ModelBuilder header(String name, String value) {
        check(
                name.matches("[\\w!#$%&'*+.^`|~-]+"),
                "A header's name is not legal in HTTP. Give the name alone, with no colon, space or value.");
        check(
                Endpoint.fitsHeader(value.strip()),
                "The value of the header " + name + " holds a line break or a character outside ASCII. Remove it.");
        headers.put(name, value.strip());
        return this;
    }

    /**
     * Sends a field at the top of every request's body, in place of any other of that name.
     *
     * @param json the value as JSON, such as {@code 42}, {@code "\"flex\""} or <code>{"sort":"price"}</code>
     */
    public ModelBuilder bodyField(String name, String json) {
        requireNonNull(name, "name");
        Json value = Json.parse(requireNonNull(json, "json"));
        check(
                value.exists(),
                "The value of the body field " + Texts.quote(name) + " is not JSON. A string needs its quotes.");
        bodyFields.put(name, value.toString());
        return this;
    }

    /**
     * Sends requests through your own client, with its proxy, certificates, authenticators, interceptors and connection
     * pool. Its connect timeout holds; its other timeouts give way to {@link #timeout} and {@link #idleTimeout}, and no
     * redirect is followed.
     */
    public ModelBuilder httpClient(OkHttpClient httpClient) {
        this.httpClient = requireNonNull(httpClient, "httpClient");
        return this;
    }

    /**
     * Returns the model, which is safe to share between threads and needs no closing. The builder can be used again.
     *
     * @throws IllegalArgumentException if the base URL is not an HTTP or HTTPS URL
     */
    public Model build() {
        Endpoint endpoint = new Endpoint(service, baseUrl, apiKey, keySupplier, headers);
        Settings settings = new Settings(
                name,
                stream,
                temperature,
                maxOutputTokens,
                reasoningEffort,
                toolChoice,
                strict,
                structuredOutput,
                promptCaching,
                new LinkedHashMap<>(bodyFields));
        Format wire = format.create(settings, endpoint.baseUrl());
        Transport transport = new Transport(endpoint, wire, httpClient, new Timeouts(timeout, idleTimeout), stream);
        return new HttpModel(settings, wire, transport, maxRetries);
    }

    private static void check(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}

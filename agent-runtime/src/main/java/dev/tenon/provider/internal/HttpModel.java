package dev.tenon.provider.internal;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.Log;
import dev.tenon.model.Delta;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.internal.ToolLimit;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import okhttp3.RequestBody;
import org.jspecify.annotations.Nullable;

/** A model behind a server: encodes a request, and tries it until there is a reply or no reason to try again. */
public final class HttpModel implements Model, ToolLimit {
    // Tools choose the types, so there may be no end to them.
    private static final int MOST_WARNINGS = 100;

    private final Settings settings;
    private final Format format;
    private final Transport transport;
    private final int maxRetries;
    private final Set<String> typesWarnedOf = ConcurrentHashMap.newKeySet();
    // Learnt once, so that later requests are not each sent twice.
    private volatile Set<String> refusedFields = Set.of();

    public HttpModel(Settings settings, Format format, Transport transport, int maxRetries) {
        this.settings = settings;
        this.format = format;
        this.transport = transport;
        this.maxRetries = maxRetries;
    }

    @Override
    public ModelReply complete(ModelRequest request) {
        return exchange(request, null);
    }

    @Override
    public ModelReply stream(ModelRequest request, Consumer<Delta> deltas) {
        requireNonNull(deltas, "deltas");
        return settings.stream() ? exchange(request, deltas) : Model.super.stream(request, deltas);
    }

    private ModelReply exchange(ModelRequest request, @Nullable Consumer<Delta> deltas) {
        Limits limits = new Limits(request);
        return format.converse(request, next -> send(next, limits, deltas));
    }

    private ModelReply send(ModelRequest request, Limits limits, @Nullable Consumer<Delta> deltas) {
        Set<String> refused = new HashSet<>(refusedFields);
        while (true) {
            try {
                ModelReply reply = withRetries(encode(request, refused), limits, deltas);
                if (!refusedFields.containsAll(refused)) {
                    refusedFields = refused;
                }
                return reply;
            } catch (Fault fault) {
                Optional<String> field = fault.isBadRequest() ? refusedField(request, fault.error) : Optional.empty();
                if (field.isEmpty() || !refused.add(field.get())) {
                    throw transport.explain(fault);
                }
                if (field.equals(request.answerSchema())) {
                    Log.warn(
                            this + " refused the answer's schema, so it is asked without structured output.",
                            transport.explain(fault));
                }
            }
        }
    }

    private Optional<String> refusedField(ModelRequest request, ServerError error) {
        if (settings.structuredOutput() && request.answerSchema().isPresent() && error.blamesAnswerSchema()) {
            // The schema is its own name, because the server may well take another.
            return request.answerSchema();
        }
        return format.refusedField(request, error);
    }

    private RequestBody encode(ModelRequest request, Set<String> refused) {
        RequestMedia media = new RequestMedia(format);
        String json = format.encode(request, refused, media);
        for (String type : media.typesLeftOut()) {
            if (typesWarnedOf.size() < MOST_WARNINGS && typesWarnedOf.add(type)) {
                Log.warn(
                        this + " cannot be sent media of the type " + type
                                + ", so the model is told that they are not shown. Convert them, or use a model that takes them.");
            }
        }
        return media.body(json);
    }

    private ModelReply withRetries(RequestBody body, Limits limits, @Nullable Consumer<Delta> deltas) throws Fault {
        for (int retries = 0; ; retries++) {
            try {
                return transport.post(body, limits, new Delivery(deltas));
            } catch (Fault fault) {
                if (fault.isPolicyBlock()) {
                    Log.warn("The provider blocked a reply.", transport.explain(fault));
                    return Ending.REFUSED.judge(ModelReply.of(""));
                }
                Optional<Duration> wait =
                        retries < maxRetries ? format.backoff().after(fault, retries) : Optional.empty();
                limits.pause(wait.orElseThrow(() -> fault));
            }
        }
    }

    @Override
    public String name() {
        return settings.model();
    }

    @Override
    public String provider() {
        return format.provider();
    }

    @Override
    public int maxTools() {
        return format.maxTools();
    }

    @Override
    public String toString() {
        return provider() + "/" + name();
    }
}

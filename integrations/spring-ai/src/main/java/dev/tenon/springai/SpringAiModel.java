package dev.tenon.springai;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.bridge.internal.Exchange;
import dev.tenon.bridge.internal.HostHistory;
import dev.tenon.model.Delta;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.springframework.ai.chat.model.ChatModel;
import org.springframework.ai.chat.model.ChatResponse;
import org.springframework.ai.chat.prompt.Prompt;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * Makes a {@link Model} of a Spring AI chat model, so that an agent can use Bedrock, Vertex AI and the rest.
 *
 * <pre>{@code
 * Agent agent = Agent.builder().model(SpringAiModel.of(chatModel)).tools(tools).build();
 * }</pre>
 */
public final class SpringAiModel {
    private SpringAiModel() {}

    /** Returns a model that streams if the chat model can. Settings and retries are the chat model's. */
    public static Model of(ChatModel model) {
        return new Adapter(model);
    }

    private static final class Adapter implements Model {
        private final ChatModel host;
        private final String name;
        private final String provider;
        private final String id;
        private final OwnMessages ownMessages = new OwnMessages();
        private final Prompts prompts;

        Adapter(ChatModel host) {
            this.host = host;
            name = requireNonNullElse(host.getOptions().getModel(), "unnamed");
            // The options tell the vendor even when the chat model is wrapped in a proxy.
            String vendor = host.getOptions().getClass().getSimpleName().replace("ChatOptions", "");
            provider = vendor.startsWith("Default") ? "custom" : vendor.toLowerCase(Locale.ROOT);
            id = "spring-ai/" + provider + "/" + name;
            prompts = new Prompts(new HostHistory(id, provider, false), ownMessages);
        }

        @Override
        public ModelReply complete(ModelRequest request) {
            Prompt prompt = prompts.of(request, host.getOptions());
            return Exchange.run(id, request, delta -> {}, exchange -> {
                Draft draft = new Draft(exchange, ownMessages);
                draft.add(host.call(prompt));
                exchange.finish(draft.whole());
            });
        }

        @Override
        public ModelReply stream(ModelRequest request, Consumer<Delta> deltas) {
            Prompt prompt = prompts.of(request, host.getOptions());
            return Exchange.run(id, request, deltas, exchange -> {
                Draft draft = new Draft(exchange, ownMessages);
                try {
                    untilAbandoned(host.stream(prompt), exchange)
                            .subscribe(draft::add, exchange::fail, () -> exchange.finish(draft.streamed()));
                } catch (UnsupportedOperationException doesNotStream) {
                    draft.add(host.call(prompt));
                    exchange.finish(draft.whole());
                }
            });
        }

        /**
         * OpenAI's client leaks its connection if another thread closes it during a read. So a stream is cancelled at its
         * next piece, on its own thread, and from outside only if it stays silent.
         */
        private static Flux<ChatResponse> untilAbandoned(Flux<ChatResponse> pieces, Exchange exchange) {
            CompletableFuture<Boolean> abandoned = new CompletableFuture<>();
            exchange.onAbandoned(() -> abandoned.complete(true));
            return pieces.takeWhile(piece -> !abandoned.isDone())
                    .takeUntilOther(Mono.fromFuture(abandoned, true).delayElement(Duration.ofSeconds(1)));
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public String provider() {
            return provider;
        }
    }
}

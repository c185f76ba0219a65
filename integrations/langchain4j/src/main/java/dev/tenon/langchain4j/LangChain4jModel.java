package dev.tenon.langchain4j;

import dev.langchain4j.model.ModelProvider;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.StreamingChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.tenon.bridge.internal.Exchange;
import dev.tenon.model.Delta;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import java.util.function.Consumer;

/**
 * Makes a {@link Model} of a LangChain4j chat model, so that an agent can use Bedrock, Vertex AI and the rest.
 *
 * <pre>{@code
 * Agent agent = Agent.builder().model(LangChain4jModel.of(chatModel)).tools(tools).build();
 * }</pre>
 */
public final class LangChain4jModel {
    private LangChain4jModel() {}

    /** Returns a model that hands over each reply in one piece. Settings and retries are the chat model's. */
    public static Model of(ChatModel model) {
        return new Whole(model, new Translation(model.provider(), model.defaultRequestParameters()));
    }

    /** Returns a model that hands over text as it arrives. Settings are the chat model's. */
    public static Model streaming(StreamingChatModel model) {
        return new Streamed(model, new Translation(model.provider(), model.defaultRequestParameters()));
    }

    private interface Translated extends Model {
        Translation translation();

        @Override
        default String name() {
            return translation().name;
        }

        @Override
        default String provider() {
            return translation().provider;
        }
    }

    private record Whole(ChatModel host, Translation translation) implements Translated {
        @Override
        public ModelReply complete(ModelRequest request) {
            ChatRequest theirs = translation.request(request);
            return Exchange.run(translation.id, request, delta -> {}, exchange -> {
                boolean isUsersOwn = host.provider() == ModelProvider.OTHER;
                exchange.finish(ChatResponses.whole(host.chat(theirs), isUsersOwn));
            });
        }
    }

    private record Streamed(StreamingChatModel host, Translation translation) implements Translated {
        @Override
        public ModelReply complete(ModelRequest request) {
            return stream(request, delta -> {});
        }

        @Override
        public ModelReply stream(ModelRequest request, Consumer<Delta> deltas) {
            ChatRequest theirs = translation.request(request);
            return Exchange.run(translation.id, request, deltas, exchange -> host.chat(theirs, new Relay(exchange)));
        }
    }
}

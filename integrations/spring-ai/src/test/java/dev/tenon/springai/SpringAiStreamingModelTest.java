package dev.tenon.springai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.model.ModelException;
import dev.tenon.model.ModelRequest;
import dev.tenon.tool.Cancellation;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.springframework.ai.chat.model.ChatModel;
import org.springframework.ai.chat.model.ChatResponse;
import org.springframework.ai.chat.prompt.Prompt;
import reactor.core.publisher.Flux;

class SpringAiStreamingModelTest extends SpringAiModelTest {
    @Override
    protected boolean streams() {
        return true;
    }

    @Test
    void aSilentStreamIsCancelledToo() {
        Cancellation cancellation = new Cancellation();
        CompletableFuture<Void> closed = new CompletableFuture<>();
        ChatModel silent = new ChatModel() {
            @Override
            public ChatResponse call(Prompt prompt) {
                throw new AssertionError("It should be streamed.");
            }

            @Override
            public Flux<ChatResponse> stream(Prompt prompt) {
                return Flux.<ChatResponse>never()
                        .doOnSubscribe(subscription -> cancellation.cancel())
                        .doOnCancel(() -> closed.complete(null));
            }
        };
        ModelRequest request =
                ModelRequest.of("Hello.").toBuilder().cancellation(cancellation).build();

        assertThatThrownBy(() -> SpringAiModel.of(silent).stream(request, delta -> {}))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining("was cancelled");
        assertThat(closed).succeedsWithin(Duration.ofSeconds(20));
    }
}

package dev.tenon.springai;

import dev.tenon.bridge.internal.HostHistory;
import dev.tenon.bridge.internal.HostTurn;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.ToolChoice;
import dev.tenon.tool.Media;
import dev.tenon.tool.ToolSpec;
import java.util.ArrayList;
import java.util.List;
import org.springframework.ai.chat.messages.AssistantMessage;
import org.springframework.ai.chat.messages.SystemMessage;
import org.springframework.ai.chat.messages.ToolResponseMessage;
import org.springframework.ai.chat.messages.UserMessage;
import org.springframework.ai.chat.prompt.ChatOptions;
import org.springframework.ai.chat.prompt.Prompt;
import org.springframework.ai.model.tool.ToolCallingChatOptions;
import org.springframework.ai.tool.ToolCallback;
import org.springframework.ai.tool.definition.ToolDefinition;
import org.springframework.util.MimeType;

/** Writes our requests as Spring AI's prompts. */
final class Prompts {
    private final HostHistory history;
    private final OwnMessages ownMessages;

    Prompts(HostHistory history, OwnMessages ownMessages) {
        this.history = history;
        this.ownMessages = ownMessages;
    }

    Prompt of(ModelRequest request, ChatOptions defaults) {
        List<org.springframework.ai.chat.messages.Message> messages = new ArrayList<>();
        String instructions = request.instructions() + choiceInWords(request);
        if (!instructions.isBlank()) {
            messages.add(new SystemMessage(instructions));
        }
        for (HostTurn turn : history.turns(request.messages())) {
            if (turn instanceof HostTurn.User user) {
                messages.add(user(user));
            } else if (turn instanceof HostTurn.Assistant assistant) {
                messages.add(assistant(assistant));
            } else if (turn instanceof HostTurn.Results results) {
                messages.add(results(results));
            }
        }
        return new Prompt(messages, options(request, defaults));
    }

    /** Spring AI has no setting for the choice that all its models share. */
    private static String choiceInWords(ModelRequest request) {
        if (request.tools().isEmpty()) {
            return "";
        }
        return switch (request.toolChoice().orElse(ToolChoice.AUTO)) {
            case NONE -> "\n\nAnswer in text now. Do not call a tool.";
            case REQUIRED -> "\n\nCall a tool now.";
            default -> "";
        };
    }

    /** A prompt's options replace the model's, so they start as a copy of them. */
    private static ChatOptions options(ModelRequest request, ChatOptions defaults) {
        ChatOptions.Builder<?> options = defaults.mutate();
        if (!(options instanceof ToolCallingChatOptions.Builder<?>)
                && !request.tools().isEmpty()) {
            options = ToolCallingChatOptions.builder().combineWith(options);
        }
        if (options instanceof ToolCallingChatOptions.Builder<?> withTools) {
            withTools.toolCallbacks(
                    request.tools().stream().<ToolCallback>map(Offered::new).toList());
        }
        if (!request.stopSequences().isEmpty()) {
            options.stopSequences(request.stopSequences());
        }
        return options.build();
    }

    private static UserMessage user(HostTurn.User turn) {
        List<org.springframework.ai.content.Media> media = new ArrayList<>();
        for (Media medium : turn.media()) {
            // Their own name for a medium is random, and would spoil the provider's cache.
            media.add(org.springframework.ai.content.Media.builder()
                    .mimeType(MimeType.valueOf(medium.type()))
                    .data(medium.bytes())
                    .name("file-" + Integer.toHexString(medium.hashCode()) + "-" + media.size())
                    .build());
        }
        return UserMessage.builder().text(turn.text()).media(media).build();
    }

    private AssistantMessage assistant(HostTurn.Assistant turn) {
        List<AssistantMessage.ToolCall> calls = turn.calls().stream()
                .map(call -> new AssistantMessage.ToolCall(call.id(), "function", call.name(), call.arguments()))
                .toList();
        return ownMessages.recall(turn.text(), calls, turn.kept());
    }

    private static ToolResponseMessage results(HostTurn.Results turn) {
        return ToolResponseMessage.builder()
                .responses(turn.results().stream()
                        .map(result ->
                                new ToolResponseMessage.ToolResponse(result.callId(), result.toolName(), result.text()))
                        .toList())
                .build();
    }

    /** A tool that the model is told of. Only the agent can run it. */
    private record Offered(ToolSpec spec) implements ToolCallback {
        @Override
        public ToolDefinition getToolDefinition() {
            return ToolDefinition.builder()
                    .name(spec.name())
                    .description(spec.description().isBlank() ? spec.name() : spec.description())
                    .inputSchema(spec.schema())
                    .build();
        }

        @Override
        public String call(String arguments) {
            throw new IllegalStateException("The chat model tried to run " + spec.name()
                    + " itself. Give SpringAiModel one that returns its calls.");
        }
    }
}

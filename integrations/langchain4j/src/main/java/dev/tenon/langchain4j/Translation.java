package dev.tenon.langchain4j;

import static java.util.Objects.requireNonNullElse;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.ModelProvider;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.ChatRequestParameters;
import dev.tenon.bridge.internal.HostHistory;
import dev.tenon.bridge.internal.HostTurn;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Part;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes our requests as LangChain4j's, for one chat model. */
final class Translation {
    final String name;
    final String provider;
    final String id;
    private final boolean isBedrock;
    private final HostHistory history;

    Translation(ModelProvider host, ChatRequestParameters defaults) {
        name = requireNonNullElse(defaults.modelName(), "unnamed");
        provider = host == ModelProvider.OPEN_AI ? "openai" : host.name().toLowerCase(Locale.ROOT);
        id = "langchain4j/" + provider + "/" + name;
        isBedrock = host == ModelProvider.AMAZON_BEDROCK;
        history = new HostHistory(id, provider, isBedrock || host == ModelProvider.ANTHROPIC);
    }

    ChatRequest request(ModelRequest request) {
        ChatRequest.Builder theirs = ChatRequest.builder().messages(messages(request));
        if (!request.stopSequences().isEmpty()) {
            theirs.stopSequences(request.stopSequences());
        }
        if (!request.tools().isEmpty()) {
            theirs.toolSpecifications(request.tools().stream().map(this::tool).toList());
            request.toolChoice()
                    .ifPresent(choice ->
                            theirs.toolChoice(dev.langchain4j.model.chat.request.ToolChoice.valueOf(choice.name())));
        }
        return theirs.build();
    }

    private ToolSpecification tool(ToolSpec spec) {
        return ToolSpecification.builder()
                .name(spec.name())
                // Bedrock refuses an empty description, and its client leaves out $defs.
                .description(spec.description().isBlank() ? spec.name() : spec.description())
                .parameters(isBedrock ? Schemas.parametersWithoutReferences(spec) : Schemas.parameters(spec))
                .strict(false) // their strict mode would make optional parameters required
                .build();
    }

    private List<ChatMessage> messages(ModelRequest request) {
        List<ChatMessage> messages = new ArrayList<>();
        if (!request.instructions().isBlank()) {
            messages.add(SystemMessage.from(request.instructions()));
        }
        for (HostTurn turn : history.turns(request.messages())) {
            if (turn instanceof HostTurn.User user) {
                messages.add(UserMessage.from(Contents.of(user.text(), user.media())));
            } else if (turn instanceof HostTurn.Assistant assistant) {
                messages.add(assistant(assistant));
            } else if (turn instanceof HostTurn.Results results) {
                results.results().forEach(result -> messages.add(result(result)));
            }
        }
        return messages;
    }

    private static AiMessage assistant(HostTurn.Assistant turn) {
        Map<String, Object> attributes = new HashMap<>(turn.kept());
        String thinking = (String) attributes.remove(ChatResponses.THINKING);
        return AiMessage.builder()
                .text(turn.text().isBlank() ? null : turn.text())
                .thinking(thinking)
                .attributes(attributes)
                .toolExecutionRequests(
                        turn.calls().stream().map(Translation::call).toList())
                .build();
    }

    private static ToolExecutionRequest call(ToolCall call) {
        return ToolExecutionRequest.builder()
                .id(call.id())
                .name(call.name())
                .arguments(call.arguments())
                .build();
    }

    private static ToolExecutionResultMessage result(Part.Result result) {
        return ToolExecutionResultMessage.builder()
                .id(result.callId())
                .toolName(result.toolName())
                .contents(Contents.of(result.text(), result.media()))
                .isError(result.isError())
                .build();
    }
}

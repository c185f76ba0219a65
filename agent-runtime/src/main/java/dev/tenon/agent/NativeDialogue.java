package dev.tenon.agent;

import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.log.Tokens;
import dev.tenon.agent.internal.text.WrittenCalls;
import dev.tenon.model.Delta;
import dev.tenon.model.FinishReason;
import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.tool.ToolSpec;
import java.util.List;
import java.util.function.Consumer;

/** Tools and calls through the provider's own interface. */
final class NativeDialogue implements Dialogue {
    private final String instructions;
    private final List<ToolSpec> tools;
    private final Prompts prompts;
    private volatile long fixedTokens = -1;

    NativeDialogue(String instructions, List<ToolSpec> tools, Prompts prompts) {
        this.instructions = instructions;
        this.tools = tools;
        this.prompts = prompts;
    }

    @Override
    public ModelRequest.Builder request(List<Message> messages) {
        return ModelRequest.builder().instructions(instructions).tools(tools).messages(messages);
    }

    @Override
    public long fixedTokens() {
        // On first use, so that deriving an agent stays cheap.
        if (fixedTokens < 0) {
            fixedTokens = Tokens.of(instructions) + Tokens.of(tools);
        }
        return fixedTokens;
    }

    @Override
    public Read read(ModelReply reply, RunState run) {
        return new Read(reply, meaning(reply, run));
    }

    private Meaning meaning(ModelReply reply, RunState run) {
        String text = reply.text();
        if (!reply.calls().isEmpty()) {
            return new Meaning(Meaning.Kind.CALLS, "", text);
        } else if (reply.finishReason() == FinishReason.MALFORMED_CALL || WrittenCalls.isCall(text, tools)) {
            return Meaning.of(Meaning.Kind.MISTAKE, prompts.get(BuiltInPrompt.CALL_AS_TEXT));
        } else if (text.isBlank() && run.turn().emptyReplies() == 0) {
            // Asked once more and still silent, a model has nothing to add.
            return Meaning.of(Meaning.Kind.MISTAKE, prompts.get(BuiltInPrompt.EMPTY_REPLY));
        }
        return Meaning.of(Meaning.Kind.ANSWER, text);
    }

    @Override
    public Consumer<Delta> deltas(Consumer<Delta> sink) {
        return sink;
    }
}

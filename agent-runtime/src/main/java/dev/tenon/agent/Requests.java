package dev.tenon.agent;

import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.log.Tokens;
import dev.tenon.model.ModelRequest;
import dev.tenon.tool.ToolSpec;
import java.util.List;

/** Builds an agent's requests. What is the same in all of them is made once. */
final class Requests {
    private final String instructions;
    private final List<ToolSpec> tools;
    private volatile long fixedTokens = -1;

    Requests(Settings settings) {
        this.instructions = settings.instructions;
        this.tools = List.copyOf(settings.tools.specs());
    }

    ModelRequest.Builder of(RunState run) {
        return ModelRequest.builder()
                .instructions(instructions)
                .tools(tools)
                .messages(run.window().messages());
    }

    List<ToolSpec> tools() {
        return tools;
    }

    /** An estimate of the instructions and the tools. */
    long fixedTokens() {
        if (fixedTokens < 0) {
            fixedTokens = Tokens.of(instructions) + Tokens.of(tools);
        }
        return fixedTokens;
    }
}

package dev.tenon.agent;

import static java.util.Objects.requireNonNull;

import dev.tenon.model.Model;
import dev.tenon.run.RunListener;
import dev.tenon.store.RunStore;
import dev.tenon.tool.AnswerType;
import dev.tenon.tool.Toolbox;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** All that an agent was built with. A builder changes its own copy; an agent's never changes. */
final class Settings implements Cloneable {
    @Nullable
    Model model;

    Toolbox tools = Toolbox.of();
    String instructions = "";
    Prompts prompts = new Prompts(Map.of());
    List<RunListener> listeners = List.of();

    @Nullable
    ToolFailureMapper failureMapper;

    Repetition repetition = Repetition.BLOCK;
    Protocol protocol = Protocol.NATIVE;
    Strategy strategy = Strategy.stepwise();
    Reflection reflection = Reflection.none();
    History history = History.all();

    @Nullable
    AnswerType<?> answerType;

    @Nullable
    Executor executor;

    @Nullable
    ApprovalPolicy approval;

    @Nullable
    RunStore store;

    int maxSteps = 30;
    long maxTotalTokens = Long.MAX_VALUE;
    long maxMillis = Long.MAX_VALUE;
    long maxToolCost = Long.MAX_VALUE;
    /** Zero if it is not known. */
    long contextWindow;

    int maxResultLength = 32_000;

    Model model() {
        return requireNonNull(model);
    }

    Settings copy() {
        try {
            return (Settings) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}

package dev.tenon.agent.internal.settings;

import dev.tenon.model.Model;
import dev.tenon.run.Purpose;
import dev.tenon.run.RunListener;
import dev.tenon.store.RunStore;
import dev.tenon.tool.AnswerType;
import dev.tenon.tool.Observation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSearch;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * All that an agent was built with.
 *
 * @param specialists the models that some purposes have in place of the main one
 * @param answerCheck gives a complaint about an answer, if it has one
 * @param failureMapper gives what the model is told of a failure
 * @param onInjection what becomes of a call that the injection guard objects to
 * @param isTextProtocol whether tools are described in the prompt, and calls are read from a reply's text
 */
public record AgentSettings(
        Model model,
        Map<Purpose, Model> specialists,
        Toolbox tools,
        @Nullable ToolSearch search,
        @Nullable BiPredicate<ToolSpec, ToolContext> offer,
        String instructions,
        Phrases phrases,
        List<RunListener> listeners,
        @Nullable BiFunction<PreparedCall, Observation.Failed, String> failureMapper,
        @Nullable BiFunction<PreparedCall, ToolContext, Permission> policy,
        Permission.Kind onInjection,
        @Nullable AnswerType<?> answerType,
        @Nullable Function<String, Optional<String>> answerCheck,
        @Nullable Executor executor,
        @Nullable RunStore store,
        boolean keepsRequests,
        boolean isTextProtocol,
        Plans plans,
        Critiques critiques,
        Keeping keeping,
        Repeats repeats,
        Budgets limits) {

    public Model model(Purpose purpose) {
        return specialists.getOrDefault(purpose, model);
    }

    /** Whether the model plans, and whether it also checks its plan after each step. */
    public enum Plans {
        NONE,
        FIRST,
        CHECKED
    }

    /** When an answer is put up for critique. */
    public record Critiques(
            int rounds, boolean needsFailure, @Nullable Predicate<String> check) {}

    /** How many exchanges stay whole, and whether the model summarizes the others. */
    public record Keeping(int exchanges, boolean summarizes) {}

    /**
     * What becomes of a repeated call.
     *
     * @param blockedReplies how many replies with a block stop the run
     */
    public record Repeats(boolean areAllowed, boolean neverRunTwice, int blockedReplies) {}
}

package dev.tenon.agent;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.stored.EntryReader;
import dev.tenon.internal.AppendList;
import dev.tenon.internal.Texts;
import dev.tenon.model.Model;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.store.RunStore;
import dev.tenon.tool.AnswerType;
import dev.tenon.tool.Toolbox;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A model, its tools and the rules of the loop. An agent is immutable, keeps no run in memory, and can be shared between
 * threads. Its methods return when the turn ends; a failure of the model is an {@link Outcome}, not an exception.
 * With a store, each may throw {@link dev.tenon.store.RunStoreException}.
 */
public final class Agent {
    private final Settings settings;
    private final Loop loop;

    private Agent(Settings settings) {
        this.settings = settings;
        this.loop = new Loop(settings);
    }

    /** Starts an agent. Only the model is required. */
    public static Builder builder() {
        return new Builder(new Settings());
    }

    /** Starts an agent like this one. */
    public Builder toBuilder() {
        return new Builder(settings.copy());
    }

    /** Returns the model, so that a derived agent can wrap it. */
    public Model model() {
        return settings.model();
    }

    /** Returns the tools that the agent was built with. */
    public Toolbox tools() {
        return settings.tools;
    }

    /** Starts a run, and works on the goal. */
    public Run run(String goal) {
        return run(goal, RunOptions.NONE);
    }

    /** Starts a run, and works on the goal. */
    public Run run(String goal, RunOptions options) {
        checkText(goal);
        return drive(new RunState(options.id == null ? UUID.randomUUID().toString() : options.id), options, goal);
    }

    /** Gives a run the user's next message, and works on that. A call that was still open is closed first. */
    public Run reply(Run run, String text) {
        return reply(run, text, RunOptions.NONE);
    }

    /** As {@link #reply(Run, String)}. The options must have every context value that the run was given before. */
    public Run reply(Run run, String text, RunOptions options) {
        checkText(text);
        return drive(RunState.of(run), options, text);
    }

    /** Goes on after a decision, a crash, a failure or a limit. A run that has its answer is returned as it is. */
    public Run resume(Run run) {
        return resume(run, RunOptions.NONE);
    }

    /** As {@link #resume(Run)}. The options must have every context value that the run was given before. */
    public Run resume(Run run, RunOptions options) {
        return run.outcome() instanceof Outcome.Answered ? run : drive(RunState.of(run), options, null);
    }

    /** Reads a run from the store, and changes nothing. */
    public Optional<Run> find(String id) {
        if (settings.store == null) {
            throw new IllegalStateException(
                    "This agent has no store to find runs in. Build it with store(RunStore.inFolder(path)).");
        }
        List<String> entries = settings.store.read(requireNonNull(id, "id"));
        return entries.isEmpty() ? Optional.empty() : Optional.of(EntryReader.read(id, entries));
    }

    /** As {@link #approve(Run, String, String)}, naming nobody. */
    public Run approve(Run run, String callId) {
        return approve(run, callId, "");
    }

    /**
     * Records that someone lets a paused call run. It runs when the run is resumed. Repeating a decision is harmless.
     *
     * @throws IllegalStateException if the call was denied
     * @throws IllegalArgumentException if no such call waits
     */
    public Run approve(Run run, String callId, String by) {
        return Approvals.decide(settings.store, RunState.of(run), callId, true, "", by);
    }

    /** As {@link #deny(Run, String, String, String)}, naming nobody. */
    public Run deny(Run run, String callId, String reason) {
        return deny(run, callId, reason, "");
    }

    /** The opposite of {@link #approve(Run, String, String)}. The model is told the reason when the run is resumed. */
    public Run deny(Run run, String callId, String reason, String by) {
        return Approvals.decide(settings.store, RunState.of(run), callId, false, reason, by);
    }

    /** With no text from the user, resumes. */
    private Run drive(RunState state, RunOptions options, @Nullable String text) {
        checkOptions(state, options);
        try (Journal journal = Journal.open(settings.store, state)) {
            Driver driver = new Driver(new Session(settings, options, state, journal), loop);
            return text == null ? driver.resume() : driver.ask(text);
        }
    }

    private static void checkOptions(RunState state, RunOptions options) {
        if (options.id != null && !options.id.equals(state.id())) {
            throw new IllegalArgumentException("The options name the run " + Texts.quote(options.id) + ", but this is "
                    + Texts.quote(state.id()) + ". Leave the id out when a run goes on.");
        }
        List<String> missing = new ArrayList<>(state.turn().contextKeys());
        missing.removeAll(options.contextKeys());
        if (!missing.isEmpty()) {
            throw new IllegalArgumentException("The run " + Texts.quote(state.id()) + " was given the context values "
                    + missing + ", which are never stored. Pass them again with RunOptions.builder().value(key, ...).");
        }
    }

    private static void checkText(String text) {
        if (requireNonNull(text, "text").isBlank()) {
            throw new IllegalArgumentException("The user's message is blank, which providers refuse. Give some text.");
        }
    }

    /** Builds an {@link Agent}. Budgets count from each message of the user. */
    public static final class Builder {
        private final Settings settings;

        private Builder(Settings settings) {
            this.settings = settings;
        }

        /** Sets the model. */
        public Builder model(Model model) {
            settings.model = requireNonNull(model, "model");
            return this;
        }

        /** Sets the tools, in place of any that were set before. Several toolboxes are joined as by {@link Toolbox#of}. */
        public Builder tools(Toolbox... tools) {
            settings.tools = tools.length == 1 ? requireNonNull(tools[0], "tools") : Toolbox.of(tools);
            return this;
        }

        /** Sets the system prompt. */
        public Builder instructions(String instructions) {
            settings.instructions = requireNonNull(instructions, "instructions");
            return this;
        }

        /**
         * Replaces the wording of one of the loop's own prompts.
         *
         * @throws IllegalArgumentException if a word in braces is not one of the prompt's placeholders
         */
        public Builder prompt(BuiltInPrompt prompt, String text) {
            settings.prompts = settings.prompts.with(requireNonNull(prompt, "prompt"), requireNonNull(text, "text"));
            return this;
        }

        /** Adds a listener to every run. It is called from as many threads as use the agent. */
        public Builder listener(RunListener listener) {
            settings.listeners = AppendList.copyOf(settings.listeners).plus(listener);
            return this;
        }

        /** Sets what follows when a tool throws. By default the model is told, and the run goes on. */
        public Builder toolFailureMapper(ToolFailureMapper mapper) {
            settings.failureMapper = requireNonNull(mapper, "mapper");
            return this;
        }

        /** Limits the model calls of any purpose. The default is 30. The calls in the last reply still run. */
        public Builder maxSteps(int steps) {
            settings.maxSteps = (int) atLeast(1, "maxSteps", steps);
            return this;
        }

        /** Limits input and output tokens together. The step in flight may pass it, and its calls still run. */
        public Builder maxTotalTokens(long tokens) {
            settings.maxTotalTokens = atLeast(1, "maxTotalTokens", tokens);
            return this;
        }

        /**
         * Limits the working time, pauses aside. It cuts into a request. A tool on the caller's thread is not
         * interrupted, but finds the deadline in its context.
         */
        public Builder maxTime(Duration time) {
            long millis = atLeast(1, "maxTime in milliseconds", TimeUnit.MILLISECONDS.convert(time));
            settings.maxMillis = millis < Session.ENDLESS_MILLIS ? millis : Long.MAX_VALUE;
            return this;
        }

        /** Limits what tools cost and charge. A call whose declared cost would pass it does not run. */
        public Builder maxToolCost(long cost) {
            settings.maxToolCost = atLeast(0, "maxToolCost", cost);
            return this;
        }

        /** Says how many tokens the model takes, so that requests are compacted and results cut to stay inside. */
        public Builder contextWindow(long tokens) {
            settings.contextWindow = atLeast(1, "contextWindow", tokens);
            return this;
        }

        /** Sets how the model calls tools. The default is {@link Protocol#NATIVE}. */
        public Builder protocol(Protocol protocol) {
            settings.protocol = requireNonNull(protocol, "protocol");
            return this;
        }

        /** Sets whether the model plans. The default is {@link Strategy#stepwise()}. */
        public Builder strategy(Strategy strategy) {
            settings.strategy = requireNonNull(strategy, "strategy");
            return this;
        }

        /** Sets when the model critiques its answer. The default is {@link Reflection#none()}. */
        public Builder reflection(Reflection reflection) {
            settings.reflection = requireNonNull(reflection, "reflection");
            return this;
        }

        /** Sets how much of a run a request holds. The default is {@link History#all()}. */
        public Builder history(History history) {
            settings.history = requireNonNull(history, "history");
            return this;
        }

        /** Asks for answers of a type, and sends back those that do not fit. Read one with {@link Run#answer(AnswerType)}. */
        public Builder answerType(AnswerType<?> type) {
            settings.answerType = requireNonNull(type, "type");
            return this;
        }

        /** Lets neighbouring {@code readOnly} calls of one reply run side by side. Results keep the order of the calls. */
        public Builder executor(Executor executor) {
            settings.executor = requireNonNull(executor, "executor");
            return this;
        }

        /** Limits the characters of a result that the model sees. The default is 32,000. The run keeps the first 8 million. */
        public Builder maxResultLength(int characters) {
            settings.maxResultLength = (int) atLeast(1, "maxResultLength", characters);
            return this;
        }

        /** Sets what to do about repeated calls. The default is {@link Repetition#BLOCK}. */
        public Builder repetition(Repetition repetition) {
            settings.repetition = requireNonNull(repetition, "repetition");
            return this;
        }

        /** Sets which calls wait for a person, besides those of tools marked {@code approval}, and which are denied. */
        public Builder approvalPolicy(ApprovalPolicy policy) {
            settings.approval = requireNonNull(policy, "policy");
            return this;
        }

        /** Stores every run as it goes, so that it can be found and resumed after a pause or a crash, by any process. */
        public Builder store(RunStore store) {
            settings.store = requireNonNull(store, "store");
            return this;
        }

        /** Returns the agent. */
        public Agent build() {
            if (settings.model == null) {
                throw new IllegalStateException(
                        "An agent needs a model. Call model(...), for example with OpenAi.responses(name).build().");
            }
            return new Agent(settings.copy());
        }

        private static long atLeast(long least, String setting, long value) {
            if (value < least) {
                throw new IllegalArgumentException(setting + " is " + value + ". Give " + least + " or more.");
            }
            return value;
        }
    }
}

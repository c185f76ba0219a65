package dev.tenon.agent;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.calls.ChildTool;
import dev.tenon.agent.internal.catalogue.UserTools;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.loop.Engine;
import dev.tenon.agent.internal.loop.Loop;
import dev.tenon.agent.internal.session.Drive;
import dev.tenon.agent.internal.session.Journal;
import dev.tenon.agent.internal.session.Session;
import dev.tenon.agent.internal.settings.AgentSettings;
import dev.tenon.agent.internal.settings.Budgets;
import dev.tenon.agent.internal.settings.EarlierMessages;
import dev.tenon.agent.internal.settings.MoneyLimit;
import dev.tenon.agent.internal.settings.Phrases;
import dev.tenon.agent.internal.stored.EntryReader;
import dev.tenon.agent.internal.stored.PausedRuns;
import dev.tenon.internal.AppendList;
import dev.tenon.internal.Texts;
import dev.tenon.model.Model;
import dev.tenon.model.Prices;
import dev.tenon.run.Outcome;
import dev.tenon.run.Purpose;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.run.Step;
import dev.tenon.store.RunStore;
import dev.tenon.tool.AnswerType;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSearch;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A model, its tools and the rules of the loop. An agent is immutable, keeps no run in memory, and can be shared between
 * threads. Its methods return when the turn ends; a failure of the model is an {@link Outcome}, not an exception.
 * With a store, each may throw {@link dev.tenon.store.RunStoreException}.
 *
 * <pre>{@code
 * Agent agent = Agent.builder()
 *         .model(OpenAi.responses("your-model").build())
 *         .tools(WeatherToolbox.of(new Weather()))
 *         .instructions("You help people plan their day.")
 *         .build();
 *
 * Run run = agent.run("Do I need an umbrella in Ulm?");
 * System.out.println(run.answerOrThrow());
 * run = agent.reply(run, "And in Bonn?");
 * }</pre>
 */
public final class Agent {
    /** Nothing else refers to it, so it never changes. */
    private final Builder origin;

    private final AgentSettings settings;
    private final Engine engine;

    private Agent(Builder origin) {
        this.origin = origin;
        this.settings = origin.settings();
        this.engine = new Engine(settings);
    }

    /** Starts an agent. Only the model is required. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts an agent like this one. */
    public Builder toBuilder() {
        return new Builder(origin);
    }

    /** Returns the model, so that a derived agent can wrap it. */
    public Model model() {
        return settings.model();
    }

    /** Returns the model that is called for a purpose. */
    public Model model(Purpose purpose) {
        return settings.model(purpose);
    }

    /** Returns the tools that the agent was built with, the searchable ones included. */
    public Toolbox tools() {
        return settings.tools();
    }

    /**
     * Returns this agent as a tool of another, with one parameter, the string {@code task}. Its answer is the result.
     *
     * <pre>{@code
     * Agent lead = Agent.builder().model(model).tools(researcher.asTool("research", "Finds facts.")).build();
     * }</pre>
     *
     * <p>Its log lives inside its parent's, so its own store is not used. When it waits, its parent is paused. It has its own
     * limits, and also spends the tokens, time and tool cost of the runs above it, whose policies are asked too.
     */
    public Toolbox asTool(String name, String description) {
        return new ChildTool(name, description, engine);
    }

    /** Starts a run, and works on the goal. */
    public Run run(String goal) {
        return run(goal, RunOptions.NONE);
    }

    /** Starts a run, and works on the goal. */
    public Run run(String goal, RunOptions options) {
        checkText(goal);
        EarlierMessages.check(options.earlier);
        RunState fresh = new RunState(options.id == null ? UUID.randomUUID().toString() : options.id);
        return drive(fresh, options, loop -> loop.ask(goal, options.earlier, options.attached, options.isUntrusted));
    }

    /** Gives a run the user's next message, and works on that. A call that was still open is closed first. */
    public Run reply(Run run, String text) {
        return reply(run, text, RunOptions.NONE);
    }

    /** As {@link #reply(Run, String)}. The options must have every context value that the run was given before. */
    public Run reply(Run run, String text, RunOptions options) {
        checkText(text);
        return drive(
                RunState.of(run), options, loop -> loop.ask(text, List.of(), options.attached, options.isUntrusted));
    }

    /** Goes on after a decision, a crash, a failure or a limit. A run that has its answer is returned as it is. */
    public Run resume(Run run) {
        return resume(run, RunOptions.NONE);
    }

    /** As {@link #resume(Run)}. The options must have every context value that the run was given before. */
    public Run resume(Run run, RunOptions options) {
        return run.outcome() instanceof Outcome.Answered ? run : drive(RunState.of(run), options, Loop::resume);
    }

    /** Reads a run from the store, and changes nothing. */
    public Optional<Run> find(String id) {
        List<String> entries = store().read(requireNonNull(id, "id"));
        return entries.isEmpty() ? Optional.empty() : Optional.of(EntryReader.read(id, entries));
    }

    /** Reads the store's paused runs, sorted by id, without reading the others whole. One that is damaged is logged and passed over. */
    public List<Run> findPaused() {
        return PausedRuns.in(store());
    }

    private RunStore store() {
        RunStore store = settings.store();
        if (store == null) {
            throw new IllegalStateException(
                    "This agent has no store to find runs in. Build it with store(RunStore.inFolder(path)).");
        }
        return store;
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
        return engine.arrivals().decide(RunState.of(run), callId, true, "", requireNonNull(by, "by"));
    }

    /**
     * Approves the call of this id with other arguments, which are read and checked like the model's. The policy can still
     * deny them. The model is told what ran.
     *
     * @throws IllegalArgumentException if no such call waits, or the arguments do not fit; nothing is recorded then
     * @throws IllegalStateException if the call was decided otherwise
     */
    public Run approve(Run run, ToolCall edited, String by) {
        return engine.arrivals().approveAs(RunState.of(run), edited, requireNonNull(by, "by"));
    }

    /** As {@link #deny(Run, String, String, String)}, naming nobody. */
    public Run deny(Run run, String callId, String reason) {
        return deny(run, callId, reason, "");
    }

    /** The opposite of {@link #approve(Run, String, String)}. The model is told the reason when the run is resumed. */
    public Run deny(Run run, String callId, String reason, String by) {
        return engine.arrivals()
                .decide(RunState.of(run), callId, false, requireNonNull(reason, "reason"), requireNonNull(by, "by"));
    }

    /**
     * Records the result of a deferred call, by the call's id or its key. The model gets it when the run is resumed, or at
     * its next step if the user has written since. The same result twice is harmless.
     *
     * @param result a {@code Success} or a {@code Failed}
     * @throws IllegalArgumentException if no such call awaits a result
     * @throws IllegalStateException if it has another result
     */
    public Run supply(Run run, String callIdOrKey, Observation result) {
        return engine.arrivals()
                .supply(RunState.of(run), requireNonNull(callIdOrKey, "callIdOrKey"), requireNonNull(result, "result"));
    }

    private Run drive(RunState state, RunOptions options, Function<Loop, Run> work) {
        checkOptions(state, options);
        try (Journal journal = Journal.open(settings.store(), state)) {
            return work.apply(new Loop(engine, Session.ofRoot(settings, new Drive(options.caller, journal), state)));
        }
    }

    private static void checkOptions(RunState state, RunOptions options) {
        if (options.id != null && !options.id.equals(state.id())) {
            throw new IllegalArgumentException("The options name the run " + Texts.quote(options.id) + ", but this is "
                    + Texts.quote(state.id()) + ". Leave the id out when a run goes on.");
        }
        List<String> missing = new ArrayList<>(state.turn().contextKeys());
        missing.removeAll(options.caller.contextKeys());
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
        private @Nullable Model model;
        private Map<Purpose, Model> specialists = Map.of();
        private @Nullable Function<String, Optional<String>> answerCheck;
        private boolean keepsRequests;
        private @Nullable Toolbox searchable;
        private @Nullable ToolSearch search;
        private @Nullable BiPredicate<ToolSpec, ToolContext> offer;
        private InjectionGuard injectionGuard = InjectionGuard.ASK;
        private Toolbox tools = Toolbox.of();
        private String instructions = "";
        private Phrases prompts = new Phrases(Map.of());
        private List<RunListener> listeners = List.of();
        private @Nullable ToolFailureMapper failureMapper;
        private @Nullable ApprovalPolicy approval;
        private @Nullable AnswerType<?> answerType;
        private @Nullable Executor executor;
        private @Nullable RunStore store;
        private Protocol protocol = Protocol.NATIVE;
        private Strategy strategy = Strategy.stepwise();
        private Reflection reflection = Reflection.none();
        private History history = History.all();
        private Repetition repetition = Repetition.BLOCK;
        private int maxSteps = 30;
        private long maxTotalTokens = Budgets.NONE;
        private long maxMillis = Budgets.NONE;
        private long maxToolCost = Budgets.NONE;
        private @Nullable MoneyLimit money;
        private long contextWindow;
        private int maxResultLength = 32_000;

        private Builder() {}

        /** The searchable tools join the others, marked, so that {@link #tools} can replace them all with a wrapper. */
        private Builder(Builder other) {
            this.model = other.model;
            this.specialists = other.specialists;
            this.answerCheck = other.answerCheck;
            this.keepsRequests = other.keepsRequests;
            this.injectionGuard = other.injectionGuard;
            this.tools = other.allTools();
            this.search = other.search;
            this.offer = other.offer;
            this.instructions = other.instructions;
            this.prompts = other.prompts;
            this.listeners = other.listeners;
            this.failureMapper = other.failureMapper;
            this.approval = other.approval;
            this.answerType = other.answerType;
            this.executor = other.executor;
            this.store = other.store;
            this.protocol = other.protocol;
            this.strategy = other.strategy;
            this.reflection = other.reflection;
            this.history = other.history;
            this.repetition = other.repetition;
            this.maxSteps = other.maxSteps;
            this.maxTotalTokens = other.maxTotalTokens;
            this.maxMillis = other.maxMillis;
            this.maxToolCost = other.maxToolCost;
            this.money = other.money;
            this.contextWindow = other.contextWindow;
            this.maxResultLength = other.maxResultLength;
        }

        /** Sets the model. */
        public Builder model(Model model) {
            this.model = requireNonNull(model, "model");
            return this;
        }

        /** Sets the model for one purpose, such as a cheap one for summaries. That for {@code ACTING} serves all that have none. */
        public Builder model(Purpose purpose, Model model) {
            if (requireNonNull(purpose, "purpose") == Purpose.ACTING) {
                return model(model);
            }
            Map<Purpose, Model> all = new HashMap<>(specialists);
            all.put(purpose, requireNonNull(model, "model"));
            this.specialists = Map.copyOf(all);
            return this;
        }

        /** Sets the tools, in place of any that were set before. Several toolboxes are joined as by {@link Toolbox#of}. */
        public Builder tools(Toolbox... tools) {
            this.tools = tools.length == 1 ? requireNonNull(tools[0], "tools") : Toolbox.of(tools);
            return this;
        }

        /**
         * Adds tools that no request lists until the model has found them, with the tool {@code find_tools}. That saves
         * tokens and grants nothing: such a tool runs if it is called by its name.
         */
        public Builder searchable(Toolbox catalogue) {
            Toolbox marked = UserTools.marked(catalogue);
            this.searchable = searchable == null ? marked : Toolbox.of(searchable, marked);
            return this;
        }

        /** As {@link #searchable(Toolbox)}, with a search of your own, which then serves all the searchable tools. */
        public Builder searchable(Toolbox catalogue, ToolSearch search) {
            this.search = requireNonNull(search, "search");
            return searchable(catalogue);
        }

        /**
         * Sets which tools a caller may use. It is asked at each step, and again before a call runs, also of a child's
         * tools. A tool that it refuses, or throws for, is not listed, found, suggested or run.
         */
        public Builder offer(BiPredicate<ToolSpec, ToolContext> offer) {
            this.offer = requireNonNull(offer, "offer");
            return this;
        }

        private Toolbox allTools() {
            return searchable == null ? tools : Toolbox.of(tools, searchable);
        }

        /** Sets the system prompt. */
        public Builder instructions(String instructions) {
            this.instructions = requireNonNull(instructions, "instructions");
            return this;
        }

        /**
         * Replaces the wording of one of the loop's own prompts.
         *
         * @throws IllegalArgumentException if a word in braces is not one of the prompt's placeholders
         */
        public Builder prompt(BuiltInPrompt prompt, String text) {
            this.prompts = prompts.with(requireNonNull(prompt, "prompt").phrase, requireNonNull(text, "text"));
            return this;
        }

        /** Adds a listener to every run. It is called from as many threads as use the agent. */
        public Builder listener(RunListener listener) {
            this.listeners = AppendList.copyOf(listeners).plus(listener);
            return this;
        }

        /** Sets what follows when a tool throws. By default the model is told, and the run goes on. */
        public Builder toolFailureMapper(ToolFailureMapper mapper) {
            this.failureMapper = requireNonNull(mapper, "mapper");
            return this;
        }

        /** Limits the model calls of any purpose. The default is 30. The calls in the last reply still run. */
        public Builder maxSteps(int steps) {
            this.maxSteps = (int) atLeast(1, "maxSteps", steps);
            return this;
        }

        /** Limits input and output tokens together. The step in flight may pass it, and its calls still run. */
        public Builder maxTotalTokens(long tokens) {
            this.maxTotalTokens = atLeast(1, "maxTotalTokens", tokens);
            return this;
        }

        /**
         * Limits what a turn's tokens cost, those of children too, and stops the run for {@code COST}. The step in
         * flight may pass it. Every model needs a price: one that has none fails {@link #build}, or else the run.
         */
        public Builder maxMoney(BigDecimal most, Prices prices) {
            if (most.signum() <= 0) {
                throw new IllegalArgumentException("maxMoney is " + most + ". Give more than zero.");
            }
            this.money = new MoneyLimit(most, requireNonNull(prices, "prices"));
            return this;
        }

        /**
         * Limits the working time, pauses aside. It cuts into a request. A tool on the caller's thread is not
         * interrupted, but finds the deadline in its context.
         */
        public Builder maxTime(Duration time) {
            long millis = atLeast(1, "maxTime in milliseconds", TimeUnit.MILLISECONDS.convert(time));
            this.maxMillis = millis < Budgets.ENDLESS_MILLIS ? millis : Budgets.NONE;
            return this;
        }

        /** Limits what tools cost and charge. A call whose declared cost would pass it does not run. */
        public Builder maxToolCost(long cost) {
            this.maxToolCost = atLeast(0, "maxToolCost", cost);
            return this;
        }

        /** Says how many tokens the model takes, so that requests are compacted and results cut to stay inside. */
        public Builder contextWindow(long tokens) {
            this.contextWindow = atLeast(1, "contextWindow", tokens);
            return this;
        }

        /** Sets how the model calls tools. The default is {@link Protocol#NATIVE}. */
        public Builder protocol(Protocol protocol) {
            this.protocol = requireNonNull(protocol, "protocol");
            return this;
        }

        /** Sets whether the model plans. The default is {@link Strategy#stepwise()}. */
        public Builder strategy(Strategy strategy) {
            this.strategy = requireNonNull(strategy, "strategy");
            return this;
        }

        /** Sets when the model critiques its answer. The default is {@link Reflection#none()}. */
        public Builder reflection(Reflection reflection) {
            this.reflection = requireNonNull(reflection, "reflection");
            return this;
        }

        /** Sets how much of a run a request holds. The default is {@link History#all()}. */
        public Builder history(History history) {
            this.history = requireNonNull(history, "history");
            return this;
        }

        /** Asks for answers of a type, and sends back those that do not fit. Read one with {@link Run#answer(AnswerType)}. */
        public Builder answerType(AnswerType<?> type) {
            this.answerType = requireNonNull(type, "type");
            return this;
        }

        /**
         * Sets a check that returns a complaint about an answer, or nothing to accept it. A complaint goes back to the model,
         * which costs a step. No answer is streamed until it has passed.
         */
        public Builder checkAnswers(Function<String, Optional<String>> check) {
            this.answerCheck = requireNonNull(check, "check");
            return this;
        }

        /** Keeps each step's request for {@link Step#request()}. A store then holds the instructions and the tools too. */
        public Builder keepRequests(boolean keep) {
            this.keepsRequests = keep;
            return this;
        }

        /** Lets neighbouring {@code readOnly} calls of one reply run side by side. Results keep the order of the calls. */
        public Builder executor(Executor executor) {
            this.executor = requireNonNull(executor, "executor");
            return this;
        }

        /** Limits the characters of a result that the model sees. The default is 32,000. The run keeps the first 8 million. */
        public Builder maxResultLength(int characters) {
            this.maxResultLength = (int) atLeast(1, "maxResultLength", characters);
            return this;
        }

        /** Sets what to do about repeated calls. The default is {@link Repetition#BLOCK}. */
        public Builder repetition(Repetition repetition) {
            this.repetition = requireNonNull(repetition, "repetition");
            return this;
        }

        /** Sets which calls wait for a person, besides those of tools marked {@code approval}, and which are denied. */
        public Builder approvalPolicy(ApprovalPolicy policy) {
            this.approval = requireNonNull(policy, "policy");
            return this;
        }

        /** Sets what becomes of a call that untrusted text may have steered. The default is {@link InjectionGuard#ASK}. */
        public Builder injectionGuard(InjectionGuard guard) {
            this.injectionGuard = requireNonNull(guard, "guard");
            return this;
        }

        /** Stores every run as it goes, so that it can be found and resumed after a pause or a crash, by any process. */
        public Builder store(RunStore store) {
            this.store = requireNonNull(store, "store");
            return this;
        }

        /** Returns the agent. */
        public Agent build() {
            if (model == null) {
                throw new IllegalStateException(
                        "An agent needs a model. Call model(...), for example with OpenAi.responses(name).build().");
            }
            return new Agent(new Builder(this));
        }

        private AgentSettings settings() {
            ApprovalPolicy policy = approval;
            return new AgentSettings(
                    requireNonNull(model),
                    specialists,
                    tools,
                    search,
                    offer,
                    instructions,
                    prompts,
                    listeners,
                    failureMapper == null ? null : failureMapper::map,
                    policy == null
                            ? null
                            : (call, context) -> requireNonNull(
                                            policy.decide(call, context), "The policy returned null.")
                                    .permission,
                    injectionGuard.verdict,
                    answerType,
                    answerCheck,
                    executor,
                    store,
                    keepsRequests,
                    protocol == Protocol.TEXT,
                    strategy.plans,
                    reflection.critiques,
                    history.keeping,
                    repetition.rules(),
                    new Budgets(
                            maxSteps, maxTotalTokens, maxMillis, maxToolCost, money, contextWindow, maxResultLength));
        }

        private static long atLeast(long least, String setting, long value) {
            if (value < least) {
                throw new IllegalArgumentException(setting + " is " + value + ". Give " + least + " or more.");
            }
            return value;
        }
    }
}

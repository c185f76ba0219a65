package dev.tenon.agent.internal.log;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.AppendList;
import dev.tenon.internal.AppendMap;
import dev.tenon.internal.Texts;
import dev.tenon.model.Message;
import dev.tenon.model.Usage;
import dev.tenon.run.Approval;
import dev.tenon.run.Outcome;
import dev.tenon.run.Plan;
import dev.tenon.run.Purpose;
import dev.tenon.run.Run;
import dev.tenon.run.Step;
import dev.tenon.tool.AnswerType;
import dev.tenon.tool.ToolCall;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run's log, and all that the loop needs to know of it. Appending costs the same however long the log is. */
public final class RunState implements Run {
    private final String id;
    private final AppendList<Entry> log;
    private final Window window;
    private final Memory memory;
    private final Turn turn;
    private final Planning planning;
    private final Review review;
    private final Spent spent;
    private final OpenCalls open;
    private final CallHistory callHistory;
    private final Doubts doubts;
    private final AppendMap<Approval> decisions;
    private final int stepCount;
    private final Usage usage;

    /** Creates a run in which nothing has happened. */
    public RunState(String id) {
        this.id = id;
        this.log = AppendList.empty();
        this.window = Window.empty();
        this.memory = Memory.NONE;
        this.turn = Turn.NONE;
        this.planning = Planning.NONE;
        this.review = Review.NONE;
        this.spent = Spent.NOTHING;
        this.open = OpenCalls.none();
        this.callHistory = CallHistory.none();
        this.doubts = Doubts.none();
        this.decisions = AppendMap.empty();
        this.stepCount = 0;
        this.usage = Usage.NONE;
    }

    private RunState(RunState before, Entry entry) {
        OpenCall call = before.open.subjectOf(entry);
        this.id = before.id;
        this.log = before.log.plus(entry);
        this.window = before.window.after(entry, call, before.turn.goal());
        this.memory = before.memory.after(entry, before.window);
        this.turn = before.turn.after(entry, call);
        this.planning = before.planning.after(entry, call);
        this.review = before.review.after(entry, before.turn);
        this.spent = before.spent.after(entry, call);
        this.open = before.open.after(entry, call);
        this.callHistory = before.callHistory.after(entry, call);
        this.doubts = before.doubts.after(entry, call, before);
        this.decisions = entry instanceof Entry.Decided decided
                ? before.decisions.with(decided.callId(), decided)
                : before.decisions;
        if (entry instanceof Entry.Replied replied) {

            this.stepCount = before.stepCount + 1;
            this.usage = before.usage.plus(replied.reply().usage());
        } else {
            this.stepCount = before.stepCount;
            this.usage = before.usage;
        }
    }

    public static RunState of(Run run) {
        if (requireNonNull(run, "run") instanceof RunState state) {
            return state;
        }
        throw new IllegalArgumentException(
                "A " + run.getClass().getName() + " is not a run that Tenon made. Pass one that an agent returned.");
    }

    public RunState after(Entry entry) {
        return new RunState(this, entry);
    }

    public List<Entry> log() {
        return log;
    }

    public Window window() {
        return window;
    }

    public Memory memory() {
        return memory;
    }

    public Planning planning() {
        return planning;
    }

    public Review review() {
        return review;
    }

    public Turn turn() {
        return turn;
    }

    public Spent spent() {
        return spent;
    }

    public OpenCalls open() {
        return open;
    }

    public List<ToolCall> undecided() {
        return open.all().stream()
                .filter(OpenCall::isUndecided)
                .map(OpenCall::asHeld)
                .toList();
    }

    public CallHistory callHistory() {
        return callHistory;
    }

    public Doubts doubts() {
        return doubts;
    }

    public @Nullable Approval decisionOn(String callId) {
        return decisions.get(callId);
    }

    @Override
    public String identity() {
        return ((Entry.Asked) log.get(0)).nonce();
    }

    public String callKey(OpenCall call) {
        Entry.Started started = call.started();
        if (started != null && started.inheritedKey() != null) {
            return started.inheritedKey();
        }
        return turn.nonce().concat("-" + stepCount + "-" + call.position());
    }

    public int stepCount() {
        return stepCount;
    }

    public boolean hasEnded() {
        return !log.isEmpty() && log.get(log.size() - 1) instanceof Entry.Ended;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Outcome outcome() {
        Entry last = log.isEmpty() ? null : log.get(log.size() - 1);
        if (last instanceof Entry.Ended ended) {
            return ended.outcome();
        }
        return last instanceof Entry.Decided && !undecided().isEmpty()
                ? new Outcome.Paused(undecided())
                : new Outcome.Unfinished();
    }

    @Override
    public List<Approval> approvals() {
        return log.stream()
                .filter(Approval.class::isInstance)
                .map(Approval.class::cast)
                .toList();
    }

    @Override
    public Optional<String> answer() {
        return outcome() instanceof Outcome.Answered answered ? Optional.of(answered.answer()) : Optional.empty();
    }

    @Override
    public <T> Optional<T> answer(AnswerType<T> type) {
        try {
            return answer().map(type::read);
        } catch (IllegalArgumentException e) {
            throw new IllegalStateException(
                    "The answer is not of this type. Build the agent with answerType(...), so that the model is asked for it.\n"
                            + e.getMessage(),
                    e);
        }
    }

    @Override
    public Optional<Plan> plan() {
        return Optional.ofNullable(planning.plan());
    }

    @Override
    public String answerOrThrow() {
        Outcome outcome = outcome();
        if (outcome instanceof Outcome.Answered answered) {
            return answered.answer();
        }
        String fix = outcome instanceof Outcome.Paused
                ? "Approve or deny its calls, then resume it."
                : "Agent.resume goes on with it.";
        throw new IllegalStateException(
                "The run " + Texts.quote(id) + " has no answer (" + outcome + "). " + fix,
                outcome instanceof Outcome.Failed failed ? failed.cause() : null);
    }

    @Override
    public Usage usage() {
        return usage;
    }

    @Override
    public Usage usage(Purpose purpose) {
        return steps().stream()
                .filter(step -> step.purpose() == purpose)
                .map(step -> step.reply().usage())
                .reduce(Usage.NONE, Usage::plus);
    }

    @Override
    public List<Step> steps() {
        return LoggedStep.all(log);
    }

    @Override
    public List<Message> messages() {
        return LoggedStep.messages(log);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RunState that && id.equals(that.id) && log.equals(that.log);
    }

    @Override
    public int hashCode() {
        return 31 * id.hashCode() + log.size();
    }

    @Override
    public String toString() {
        return "Run " + id + " (" + outcome() + "; " + stepCount + " steps)";
    }
}

package dev.tenon.agent.internal.log;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.AppendList;
import dev.tenon.internal.Texts;
import dev.tenon.model.Message;
import dev.tenon.model.Usage;
import dev.tenon.run.Approval;
import dev.tenon.run.Outcome;
import dev.tenon.run.Plan;
import dev.tenon.run.Purpose;
import dev.tenon.run.Run;
import dev.tenon.run.RunCall;
import dev.tenon.run.Step;
import dev.tenon.run.Waiting;
import dev.tenon.tool.AnswerType;
import dev.tenon.tool.ToolCall;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A run's log, and all that the loop needs to know of it. Appending costs the same however long the log is. */
public final class RunState implements Run {
    private final String id;
    private final @Nullable String parentCall;
    private final AppendList<Entry> log;
    private final Window window;
    private final Memory memory;
    private final Turn turn;
    private final Planning planning;
    private final Review review;
    private final Spent spent;
    private final OpenCalls open;
    private final LateCalls late;
    private final CallHistory callHistory;
    private final Doubts doubts;
    private final Family family;
    private final StepHistory steps;
    private final Standing standing;
    private final Taint taint;
    private final Finds finds;

    /** Shared by all the states of one run. */
    private final AtomicReference<@Nullable Object> memo;

    /** Creates a run in which nothing has happened. */
    public RunState(String id) {
        this(id, null, null, Doubts.none());
    }

    private RunState(String id, @Nullable String parentCall, @Nullable String inheritedTaint, Doubts doubts) {
        this.id = id;
        this.parentCall = parentCall;
        this.log = AppendList.empty();
        this.window = Window.empty();
        this.memory = Memory.NONE;
        this.turn = Turn.NONE;
        this.planning = Planning.NONE;
        this.review = Review.NONE;
        this.spent = Spent.NOTHING;
        this.open = OpenCalls.NONE;
        this.late = LateCalls.NONE;
        this.callHistory = CallHistory.none();
        this.doubts = doubts;
        this.family = Family.NONE;
        this.steps = StepHistory.NONE;
        this.standing = Standing.WORKING;
        this.finds = Finds.NONE;
        this.taint = Taint.inheriting(inheritedTaint);
        this.memo = new AtomicReference<>();
    }

    private RunState(RunState before, Entry entry) {
        Entry innermost = entry instanceof Entry.InChild ? entry.innermost() : entry;
        OpenCall call = before.open.subjectOf(entry);
        OpenCall changed = call == null ? null : call.after(entry, before.childAfter(call, entry));
        this.id = before.id;
        this.parentCall = before.parentCall;
        this.log = before.log.plus(entry);
        this.open = before.open.after(entry, changed);
        this.late = before.late.after(entry, changed);
        this.window = entry instanceof Entry.Observed
                ? before.window.withResults(open.closedSince(before.open))
                : before.window.after(entry, before.turn.goal());
        this.memory = before.memory.after(entry, before.window);
        this.turn = before.turn.after(entry, call);
        this.planning = before.planning.after(entry, call);
        this.review = before.review.after(entry, innermost, before.turn);
        this.spent = before.spent.after(entry, call, changed);
        this.callHistory = before.callHistory.after(entry, call);
        this.doubts = before.doubts.after(entry, changed, before);
        this.family = before.family.after(entry, innermost);
        this.steps = before.steps.after(entry, innermost, before.open);
        this.standing = before.standing.after(entry, innermost);
        this.taint = before.taint.after(entry, changed, steps.count());
        this.finds = before.finds.after(entry, before.window);
        this.memo = before.memo;
    }

    private @Nullable RunState childAfter(OpenCall call, Entry entry) {
        if (entry instanceof Entry.InChild nested) {
            return childOf(call).after(nested.entry());
        }
        RunState child = call.child();
        return child != null && entry instanceof Entry.Observed ? ClosedChild.of(child) : child;
    }

    /** The run that works on a call, which is empty until it has begun. */
    public RunState childOf(OpenCall call) {
        return call.child() != null
                ? call.child()
                : new RunState(id, call.call().id(), taint.source(), doubts.ofChild(call));
    }

    public static RunState of(Run run) {
        if (requireNonNull(run, "run") instanceof RunState state) {
            if (state.parentCall != null) {
                throw new IllegalArgumentException(
                        "This is a child's run, which lives inside its parent's. Pass the run that the agent returned.");
            }
            return state;
        }
        throw new IllegalArgumentException(
                "A " + run.getClass().getName() + " is not a run that Tenon made. Pass one that an agent returned.");
    }

    public RunState after(Entry entry) {
        if (log.isEmpty() && !(entry instanceof Entry.Asked)) {
            throw new IllegalArgumentException("a run starts with the user's message");
        }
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

    public LateCalls late() {
        return late;
    }

    public Finds finds() {
        return finds;
    }

    public Taint taint() {
        return taint;
    }

    /** A place for what was worked out from the log at some cost. Whoever reads it must check that it fits this log. */
    public AtomicReference<@Nullable Object> memo() {
        return memo;
    }

    public Family family() {
        return family;
    }

    public StepHistory stepHistory() {
        return steps;
    }

    public List<ToolCall> undecided() {
        return WaitingCall.amongOpen(this).stream()
                .filter(each -> each.kind() == Waiting.Kind.APPROVAL)
                .map(Waiting::call)
                .toList();
    }

    /** Whether nothing can be done until a decision or a result comes. */
    public boolean isBlocked() {
        OpenCall next = open.next();
        if (next == null) {
            return !open.isEmpty();
        }
        return next.child() != null ? next.child().isBlocked() : next.isUndecided();
    }

    /** Whether any call of the run or its children has had this id. */
    public boolean hasUsed(String callId) {
        return open.isUsed(callId) || family.owners().get(callId) != null;
    }

    public CallHistory callHistory() {
        return callHistory;
    }

    public Doubts doubts() {
        return doubts;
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
        // With no call among its parts, the JIT builds the key in one piece.
        String nonce = turn.nonce();
        int step = stepCount();
        int position = call.position();
        return nonce + "-" + step + "-" + position;
    }

    public int stepCount() {
        return steps.count();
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
        return standing.outcome(this);
    }

    @Override
    public List<Approval> approvals() {
        return Views.approvals(log);
    }

    @Override
    public List<Waiting> waiting() {
        return WaitingCall.all(this);
    }

    @Override
    public Optional<String> exposedBy() {
        return Optional.ofNullable(taint.active());
    }

    @Override
    public Optional<String> parentCall() {
        return Optional.ofNullable(parentCall);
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
                ? "Settle what its waiting() lists, then resume it."
                : "Agent.resume goes on with it.";
        throw new IllegalStateException(
                "The run " + Texts.quote(id) + " has no answer (" + outcome + "). " + fix,
                outcome instanceof Outcome.Failed failed ? failed.cause() : null);
    }

    @Override
    public Usage usage() {
        return steps.usage();
    }

    @Override
    public Usage usage(Purpose purpose) {
        return Views.usage(log, purpose);
    }

    @Override
    public List<Step> steps() {
        return Collections.unmodifiableList(loggedSteps());
    }

    @Override
    public List<Message> messages() {
        return Views.messages(log, loggedSteps());
    }

    @Override
    public List<RunCall> calls() {
        return Views.calls(loggedSteps(), family);
    }

    private List<LoggedStep> loggedSteps() {
        return Views.steps(
                log,
                taint.fromStep(),
                number -> number == steps.count()
                        ? open.ofReply()
                        : steps.earlierCalls().get(number - 1));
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
        return "Run " + id + " (" + outcome() + "; " + stepCount() + (stepCount() == 1 ? " step)" : " steps)");
    }
}

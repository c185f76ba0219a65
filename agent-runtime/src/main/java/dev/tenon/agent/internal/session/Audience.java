package dev.tenon.agent.internal.session;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.LoggedStep;
import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.log.WaitingCall;
import dev.tenon.internal.Log;
import dev.tenon.model.Delta;
import dev.tenon.model.ModelRequest;
import dev.tenon.run.Outcome;
import dev.tenon.run.Purpose;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.run.Waiting;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns what happens in a run into calls of its listeners, none of which can break it. */
public final class Audience {
    private final List<RunListener> listeners = new ArrayList<>();

    /** Nothing that a child writes is meant for the user, and its start and end are not the run's. */
    private final boolean isChild;
    /** The step whose text listeners are showing as the answer, or zero. */
    private int draft;

    private final StringBuilder drafted = new StringBuilder();
    private String lastAnswer = "";

    /** What happened before the start, such as the closing of an open call. It is null once that has been told. */
    private @Nullable List<Consumer<RunListener>> early = new ArrayList<>();

    private Audience(boolean isChild) {
        this.isChild = isChild;
    }

    static Audience ofRoot(List<RunListener> ofAgent, List<RunListener> ofRun) {
        Audience audience = new Audience(false);
        audience.listeners.addAll(ofAgent);
        audience.listeners.addAll(ofRun);
        return audience;
    }

    /** A listener that both agents have hears each thing once. */
    Audience ofChild(List<RunListener> ofChildAgent) {
        Audience audience = new Audience(true);
        audience.listeners.addAll(listeners);
        ofChildAgent.stream().filter(own -> !listeners.contains(own)).forEach(audience.listeners::add);
        audience.early = null;
        return audience;
    }

    public boolean isEmpty() {
        return listeners.isEmpty();
    }

    void started(Run run) {
        if (!isEmpty() && !isChild) {
            List<Consumer<RunListener>> held = requireNonNull(early);
            early = null;
            tell(listener -> listener.onStart(run));
            held.forEach(this::tell);
        }
    }

    public void requesting(Run run, Purpose purpose, ModelRequest request) {
        if (purpose == Purpose.ACTING || purpose == Purpose.PLANNING) {
            discard(run);
        }
        tell(listener -> listener.onRequest(run, purpose, request));
    }

    public void streamed(RunState run, Delta delta) {
        int step = run.stepCount() + 1;
        if (delta.text().isEmpty()) {
            return;
        }
        Delta told = isChild ? Delta.of(Delta.Kind.INTERNAL, delta.text()) : delta;
        if (told.kind() == Delta.Kind.ANSWER) {
            drafted.setLength(draft == step ? drafted.length() : 0);
            drafted.append(told.text());
            draft = step;
        }
        tell(listener -> listener.onDelta(run, step, told));
    }

    /** A child's call goes on. */
    public void reentered(Run run, ToolCall call) {
        tell(listener -> listener.onCall(run, call));
    }

    public void progressed(Run run, ToolCall call, String text) {
        tell(listener -> listener.onProgress(run, call, text));
    }

    void appended(RunState before, Entry entry, RunState run) {
        if (isEmpty()) {
            return;
        }
        if (entry instanceof Entry.Replied replied) {
            replied(before, replied, run);
        } else if (entry instanceof Entry.Started) {
            tell(listener -> listener.onCall(run, callOf(entry, before)));
        } else if (entry instanceof Entry.Observed observed) {
            tell(listener -> listener.onObservation(run, callOf(entry, before), observed.observation()));
            planMayHaveChanged(before, run);
        } else if (entry instanceof Entry.Planned) {
            planMayHaveChanged(before, run);
        } else if (entry instanceof Entry.Compacted compacted) {
            tell(listener -> listener.onCompaction(run, compacted.keepFrom()));
        } else if (entry instanceof Entry.Noted noted) {
            tell(listener -> listener.onNote(run, noted.text()));
        } else if (entry instanceof Entry.Held || entry instanceof Entry.Deferred) {
            Waiting waiting = WaitingCall.of(requireNonNull(run.open().subjectOf(entry)), run);
            tell(listener -> listener.onWaiting(run, waiting));
        } else if (entry instanceof Entry.Delivered delivered) {
            tell(listener -> listener.onNote(run, delivered.text()));
        } else if (entry instanceof Entry.Ended ended && !isChild) {
            ended(ended.outcome(), run);
        }
    }

    private void replied(RunState before, Entry.Replied replied, RunState run) {
        if (replied.meaning().kind() == Meaning.Kind.ANSWER && !isChild) {
            lastAnswer = replied.meaning().text();
            streamRest(before, lastAnswer);
        } else if (draft == run.stepCount()) {
            discard(run);
        }
        boolean isExposed = run.taint().active() != null;
        tell(listener -> listener.onReply(run, new LoggedStep(run.stepCount(), replied, List.of(), isExposed)));
        if (isExposed && before.taint().active() == null) {
            tell(listener -> listener.onExposed(run));
        }
    }

    private void planMayHaveChanged(RunState before, RunState run) {
        if (!before.plan().equals(run.plan())) {
            tell(listener -> listener.onPlan(run));
        }
    }

    private void ended(Outcome outcome, RunState run) {
        if (!(outcome instanceof Outcome.Answered answered)) {
            discard(run);
        } else if (!answered.answer().isEmpty() && !isShown(answered.answer())) {
            // It is a tool's result, or a draft that was taken back and stands after all.
            discard(run);
            tell(listener -> listener.onDelta(run, run.stepCount(), Delta.of(Delta.Kind.ANSWER, answered.answer())));
        }
    }

    public void left(Run run) {
        if (!isEmpty() && !isChild) {
            tell(listener -> listener.onEnd(run));
        }
    }

    public void threw(Run run, Throwable error) {
        if (!isChild) {
            tell(listener -> listener.onError(run, error));
        }
    }

    /** Passes on what was held back until it was clear that it belongs to the answer, or starts over. */
    private void streamRest(RunState before, String answer) {
        String heard = draft == before.stepCount() + 1 ? drafted.toString() : "";
        if (answer.startsWith(heard)) {
            streamed(before, Delta.of(Delta.Kind.ANSWER, answer.substring(heard.length())));
        } else if (!answer.equals(heard.strip())) {
            discard(before);
            streamed(before, Delta.of(Delta.Kind.ANSWER, answer));
        }
    }

    private boolean isShown(String answer) {
        return draft != 0 && answer.equals(lastAnswer);
    }

    private static ToolCall callOf(Entry entry, RunState before) {
        return requireNonNull(before.open().subjectOf(entry)).call();
    }

    private void discard(Run run) {
        int step = draft;
        if (step != 0) {
            draft = 0;
            tell(listener -> listener.onDiscard(run, step));
        }
    }

    private void tell(Consumer<RunListener> event) {
        if (early != null) {
            early.add(event);
            return;
        }
        Error fatal = null;
        for (RunListener listener : listeners) {
            try {
                event.accept(listener);
            } catch (Exception e) { // Kotlin and Lombok throw checked ones too.
                Log.warn("A listener threw. The run goes on.", e);
            } catch (Error e) {
                // The others may hold something that this event opens or closes.
                fatal = fatal == null ? e : fatal;
            }
        }
        if (fatal != null) {
            throw fatal;
        }
    }
}

package dev.tenon.eval.internal.page;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.Family;
import dev.tenon.agent.internal.log.LoggedStep;
import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.OpenCall;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.log.SentRequest;
import dev.tenon.agent.internal.stored.EntryReader;
import dev.tenon.run.Outcome;
import dev.tenon.run.Plan;
import dev.tenon.run.Purpose;
import dev.tenon.run.Run;
import dev.tenon.run.Step;
import dev.tenon.tool.Observation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a run's log into a timeline. No other class here knows the log. */
final class LogReader {
    private final RunState run;
    private final Iterator<Step> steps;
    private final Times times = new Times();
    private final List<Timeline.Turn> turns = new ArrayList<>();
    private List<Timeline.Event> events = new ArrayList<>();
    private boolean isExposed;
    private boolean isRewritten;

    private LogReader(RunState run) {
        this.run = run;
        this.steps = run.steps().iterator();
    }

    static Timeline timeline(Run run) {
        // RunState.of would refuse a child's run, which has a page like any other.
        return new LogReader(run instanceof RunState state ? state : RunState.of(run)).read();
    }

    static Run stored(String id, List<String> entries) {
        return EntryReader.read(id, entries);
    }

    private Timeline read() {
        run.log().forEach(times::add);
        // The run itself knows only its last turn's plan.
        RunState before = new RunState(run.id());
        Entry.Asked asked = null;
        for (Entry entry : run.log()) {
            if (entry instanceof Entry.Asked next) {
                endTurn(asked, before);
                asked = next;
            } else {
                add(entry);
            }
            before = before.after(entry);
        }
        endTurn(asked, before);
        return new Timeline(turns, times.total);
    }

    private void endTurn(Entry.@Nullable Asked asked, RunState end) {
        if (asked != null) {
            Plan plan = end.plan().orElse(null);
            turns.add(new Timeline.Turn(
                    asked.text(), asked.attached(), asked.isUntrusted(), asked.earlier(), events, plan));
            events = new ArrayList<>();
        }
    }

    private void add(Entry entry) {
        if (entry instanceof Entry.Replied) {
            addStep((LoggedStep) steps.next());
        } else if (entry instanceof Entry.Ended ended) {
            addEnd(ended.outcome());
        } else if (entry instanceof Entry.Noted noted) {
            note(title(noted.topic()), noted.text());
        } else if (entry instanceof Entry.Resumed resumed) {
            note(resumed.freshBudget() ? "Resumed with a fresh budget" : "Resumed", "");
        } else if (entry instanceof Entry.Planned planned) {
            events.add(
                    planned.plan() == null
                            ? new Timeline.Note("The plan was given up", "")
                            : new Timeline.Planned(planned.plan()));
        } else if (entry instanceof Entry.Found found) {
            events.add(new Timeline.Found(found.tools()));
        } else if (entry instanceof Entry.Delivered delivered) {
            note("The model was told a late result", delivered.text());
        } else if (entry instanceof Entry.Overflowed) {
            note("The provider refused the request for its size", "");
        } else if (entry instanceof Entry.Compacted compacted) {
            isRewritten = true;
            note(
                    "Compacted: a note took the place of " + Figures.count(compacted.keepFrom(), "message"),
                    compacted.note());
        } else if (entry instanceof Entry.Lightened) {
            isRewritten = true;
            note("Compacted: older images and files left the model's view", "");
        }
    }

    private void note(String title, String text) {
        events.add(new Timeline.Note(title, text));
    }

    private static String title(Entry.Topic topic) {
        return switch (topic) {
            case REMINDER -> "The agent reminded the model";
            case PLAN_REQUEST -> "The agent asked for a plan";
            case PLAN_CHECK -> "The agent showed the model its plan";
            case CRITIQUE -> "The agent asked for a critique";
        };
    }

    private void addEnd(Outcome outcome) {
        if (outcome instanceof Outcome.Paused paused) {
            // The pause may be long over. A call that still waits says so itself.
            note(paused.calls().isEmpty() ? "Paused for a result" : "Paused for a person", "");
            return;
        }
        int last = events.size() - 1;
        if (outcome instanceof Outcome.Answered answered
                && last >= 0
                && events.get(last) instanceof Timeline.Reply reply
                && reply.said().equals(answered.answer().strip())) {
            events.set(last, reply.withoutText());
        }
        events.add(new Timeline.Ended(outcome));
    }

    private void addStep(LoggedStep step) {
        if (step.exposed() && !isExposed) {
            isExposed = true;
            events.add(new Timeline.Exposed(run.exposedBy().orElseThrow()));
        }
        Meaning meaning = step.entry().meaning();
        String text = (meaning.kind() == Meaning.Kind.ANSWER
                        ? meaning.text()
                        : step.reply().text())
                .strip();
        events.add(new Timeline.Reply(
                step,
                text.equals(meaning.thought().strip()) ? "" : text,
                flaw(meaning.kind()),
                times.ofSteps.get(step.number() - 1),
                request(step),
                step.states().stream().map(this::call).toList()));
    }

    private static String flaw(Meaning.Kind kind) {
        return switch (kind) {
            case MISTAKE -> "Unusable reply";
            case CUT_CALLS, TRUNCATED -> "Cut off";
            case REFUSED -> "Refused";
            case FLAWED -> "Found a flaw";
            case CALLS, ANSWER, RESULT, SOUND, SUMMARY -> "";
        };
    }

    private Timeline.@Nullable Request request(LoggedStep step) {
        SentRequest kept = step.entry().kept();
        if (kept == null) {
            return null;
        }
        boolean isText = kept.form().wording() != null;
        Timeline.Request request = new Timeline.Request(
                kept.form().instructions(),
                isText ? List.of() : kept.form().tools(),
                kept.messages(),
                kept.toolChoice(),
                kept.mayBeAnswered() ? kept.form().answerSchema() : null,
                isText,
                isRewritten);
        if (step.purpose() != Purpose.SUMMARIZING) {
            isRewritten = false;
        }
        return request;
    }

    private Timeline.Call call(OpenCall call) {
        return new Timeline.Call(
                call.call(),
                call.held() == null ? call.exact() : call.asHeld(),
                call.started() != null,
                call.held() == null ? null : call.held().reason(),
                call.decision(),
                call.deferred() == null ? null : call.deferred().text(),
                call.child() == null ? null : timeline(call.child()),
                result(call));
    }

    private Timeline.@Nullable Result result(OpenCall call) {
        Entry.Observed observed = call.result();
        boolean isUntrusted = observed != null && observed.isUntrusted();
        Family.Awaited awaited = run.family().deferrals().get(call.call().id());
        if (awaited != null && awaited.result() != null) {
            return new Timeline.Result(awaited.result(), clipped(observed, awaited.result()), isUntrusted, null);
        }
        if (observed == null || observed.effect() == Entry.Effect.UNFINISHED) {
            return null;
        }
        Long millis = times.ofCalls.get(call.call().id());
        return new Timeline.Result(
                observed.observation(), clipped(observed, observed.observation()), isUntrusted, millis);
    }

    private static @Nullable String clipped(Entry.@Nullable Observed observed, Observation result) {
        boolean isClipped = observed != null
                && observed.observation().equals(result)
                && !observed.shown().equals(result.text());
        return isClipped ? requireNonNull(observed).shown() : null;
    }

    /** The log has the turn's working time so far, which starts again with each budget. */
    private static final class Times {
        final List<Long> ofSteps = new ArrayList<>();
        final Map<String, Long> ofCalls = new HashMap<>();
        private final Map<String, Long> starts = new HashMap<>();
        private long clock;
        long total;

        void add(Entry entry) {
            if (entry instanceof Entry.Asked || (entry instanceof Entry.Resumed resumed && resumed.freshBudget())) {
                clock = 0;
            } else if (entry instanceof Entry.Replied replied) {
                ofSteps.add(advanceTo(replied.millis()));
            } else if (entry instanceof Entry.Started started) {
                starts.putIfAbsent(started.callId(), total);
            } else if (entry instanceof Entry.Observed observed) {
                advanceTo(observed.millis());
                Long start = starts.remove(observed.callId());
                if (start != null) {
                    ofCalls.put(observed.callId(), total - start);
                }
            } else if (entry instanceof Entry.Deferred deferred) {
                advanceTo(deferred.millis());
            } else if (entry instanceof Entry.Ended ended) {
                advanceTo(ended.millis());
            }
        }

        private long advanceTo(long millis) {
            long passed = Math.max(0, millis - clock);
            clock += passed;
            total += passed;
            return passed;
        }
    }
}

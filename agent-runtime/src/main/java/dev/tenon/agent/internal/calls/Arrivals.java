package dev.tenon.agent.internal.calls;

import static java.util.stream.Collectors.joining;

import dev.tenon.agent.internal.catalogue.Catalogue;
import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.Family;
import dev.tenon.agent.internal.log.Observations;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.memory.Clipper;
import dev.tenon.agent.internal.session.Journal;
import dev.tenon.agent.internal.stored.EntryReader;
import dev.tenon.internal.Texts;
import dev.tenon.run.Run;
import dev.tenon.run.Waiting;
import dev.tenon.store.RunStore;
import dev.tenon.store.RunStoreException;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolCall;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Records what a run waits for: a person's decision, or a deferred call's result. Nothing runs. */
public final class Arrivals {
    private static final int MAX_LISTED = 20;

    private final @Nullable RunStore store;
    private final Catalogue catalogue;
    private final Clipper clipper;

    public Arrivals(@Nullable RunStore store, Catalogue catalogue, Clipper clipper) {
        this.store = store;
        this.catalogue = catalogue;
        this.clipper = clipper;
    }

    public Run decide(RunState run, String callId, boolean approved, String reason, String by) {
        return record(run, state -> isDecided(state, callId, approved, null), () -> {
            Located held = held(run, callId);
            return held.forRoot(new Entry.Decided(held.call().asHeld(), approved, by, reason, Instant.now(), null));
        });
    }

    public Run approveAs(RunState run, ToolCall edit, String by) {
        Entry.Decided earlier = run.family().decisions().get(edit.id());
        ToolCall asked = earlier == null ? held(run, edit.id()).call().asHeld() : earlier.call();
        String canonical = canonical(edit, asked, Located.toolsOf(run, edit.id(), catalogue), run);
        String edited = canonical.equals(asked.arguments()) ? null : canonical;
        return record(
                run,
                state -> isDecided(state, edit.id(), true, edited),
                () -> held(run, edit.id()).forRoot(new Entry.Decided(asked, true, by, "", Instant.now(), edited)));
    }

    private static String canonical(ToolCall edit, ToolCall asked, Catalogue tools, RunState run) {
        Preparation preparation = tools.prepare(edit, Catalogue.ALL);
        PreparedCall prepared = preparation.call().orElse(null);
        if (prepared != null && prepared.name().equals(asked.name())) {
            return prepared.arguments();
        }
        String problem = edit.name().equals(asked.name()) || prepared == null
                ? preparation.refusal().map(Observation::text).orElse("")
                : "An edit can change the arguments, but not the tool.";
        throw new IllegalArgumentException("The edit of the call " + Texts.quote(edit.id()) + " of " + asked.name()
                + " was not recorded. " + whatWaits(run) + "\n" + problem);
    }

    private static Located held(RunState run, String callId) {
        Located located = Located.in(run, callId);
        if (located == null || !located.call().isUndecided()) {
            throw new IllegalArgumentException("No call " + Texts.quote(callId) + " of the run " + Texts.quote(run.id())
                    + " waits for a decision. " + whatWaits(run));
        }
        return located;
    }

    /** Throws if the call was decided otherwise. */
    private static boolean isDecided(RunState run, String callId, boolean approved, @Nullable String edited) {
        Entry.Decided earlier = run.family().decisions().get(callId);
        if (earlier == null) {
            return false;
        } else if (earlier.approved() == approved && Objects.equals(earlier.editedArguments(), edited)) {
            return true;
        }
        String how = earlier.approved() ? "approved" : "denied";
        String with = earlier.approved() && approved ? " with other arguments" : "";
        String by = earlier.by().isEmpty() ? "" : " by " + Texts.quote(earlier.by());
        throw new IllegalStateException("The call " + Texts.quote(callId) + " was already " + how + by + with
                + ", and a decision is final. To change course, reply to the run. " + whatWaits(run));
    }

    public Run supply(RunState run, String idOrKey, Observation result) {
        if (!(result instanceof Observation.Success || result instanceof Observation.Failed)) {
            throw new IllegalArgumentException("A supplied result is a Success or a Failed, and this is a "
                    + Observations.caseOf(result) + ". " + whatWaits(run));
        }
        Observation kept = clipper.kept(result);
        return record(run, state -> isSupplied(state, idOrKey, kept), () -> {
            Family.Awaited awaited = run.family().deferrals().get(idOrKey);
            Located located =
                    awaited == null ? null : Located.in(run, awaited.start().callId());
            if (located == null) {
                throw new IllegalArgumentException("No call of the run " + Texts.quote(run.id())
                        + " with the id or key " + Texts.quote(idOrKey) + " awaits a result. " + whatWaits(run));
            }
            return located.forRoot(new Entry.Supplied(located.call().call().id(), kept, Observations.isDeclined(kept)));
        });
    }

    /** Throws if the call has another result. */
    private static boolean isSupplied(RunState run, String idOrKey, Observation result) {
        Family.Awaited awaited = run.family().deferrals().get(idOrKey);
        Observation earlier = awaited == null ? null : awaited.result();
        if (earlier != null && !earlier.equals(result)) {
            throw new IllegalStateException("The call " + Texts.quote(idOrKey)
                    + " already has another result, which is final. " + whatWaits(run));
        }
        return earlier != null;
    }

    private static String whatWaits(RunState run) {
        List<Waiting> waiting = run.waiting();
        if (waiting.isEmpty()) {
            return "Nothing waits.";
        }
        String more = waiting.size() > MAX_LISTED ? ", and " + (waiting.size() - MAX_LISTED) + " more" : "";
        return waiting.stream()
                .limit(MAX_LISTED)
                .map(each -> Texts.oneLine(each.toString(), 200))
                .collect(joining(", ", "These wait: ", more + "."));
    }

    /** The run is taken before the entry is made, so that what comes while it is being driven is told so, and can try again. */
    private Run record(RunState run, Predicate<RunState> hasIt, Supplier<Entry> entry) {
        if (hasIt.test(run)) {
            return run;
        }
        try (Journal journal = Journal.open(store, run)) {
            Entry made = entry.get();
            RunState after = run.after(made);
            journal.append(run, made);
            return after;
        } catch (RunStoreException e) {
            // A second click on the same button comes with the same old copy of the run.
            boolean hasMovedOn = e.kind() == RunStoreException.Kind.STALE || e.kind() == RunStoreException.Kind.BUSY;
            if (store != null && hasMovedOn) {
                RunState stored = EntryReader.read(run.id(), store.read(run.id()));
                if (!stored.log().isEmpty() && stored.identity().equals(run.identity()) && hasIt.test(stored)) {
                    return stored;
                }
            }
            throw e;
        }
    }
}

package dev.tenon.agent.internal.calls;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.catalogue.BuiltInTool;
import dev.tenon.agent.internal.catalogue.Catalogue;
import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.OpenCall;
import dev.tenon.agent.internal.planning.Planner;
import dev.tenon.agent.internal.session.Session;
import dev.tenon.agent.internal.settings.AgentSettings;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.internal.Wording;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Says what is to become of an open call. It changes nothing. */
public final class Gate {
    private final Catalogue catalogue;
    private final Excuses excuses;
    private final RepetitionGuard repetition;

    /** The first to object decides. Approval is last, so that nobody is asked about a call that could not run anyway. */
    private final List<Guard> guards;

    public Gate(AgentSettings settings, Catalogue catalogue, Planner planner) {
        this.catalogue = catalogue;
        this.excuses = new Excuses(settings.phrases());
        this.repetition = new RepetitionGuard(settings.repeats(), excuses);
        this.guards = List.of(new PlanGuard(planner), repetition, new BudgetGuard(excuses), new ApprovalGuard(excuses));
    }

    Verdict check(OpenCall open, Session session, Predicate<ToolSpec> isPermitted) {
        boolean isEdited = open.decision() != null && open.decision().editedArguments() != null;
        Preparation preparation = catalogue.prepare(isEdited ? open.exact() : open.call(), isPermitted);
        PreparedCall prepared = preparation.call().orElse(null);
        Verdict settled = byItsPast(open, prepared);
        if (settled != null) {
            return settled;
        } else if (prepared == null) {
            return new Verdict.Refuse(
                    repetition.ofRefused(open.call(), preparation.refusal().orElseThrow(), session.run()), null);
        }
        BuiltInTool builtIn = catalogue.builtInNamed(prepared.name());
        if (builtIn != null) {
            return new Verdict.Answer(builtIn, prepared);
        }
        return byTheGuards(new Candidate(open, prepared, Entry.Resolved.of(prepared), session));
    }

    private Verdict byTheGuards(Candidate candidate) {
        for (Guard guard : guards) {
            Verdict objection = guard.check(candidate);
            if (objection != null) {
                return objection;
            }
        }
        return new Verdict.Admit(candidate.call(), candidate.resolved(), candidate.inheritedKey());
    }

    /** Returns null unless what has already happened to the call settles it. */
    private @Nullable Verdict byItsPast(OpenCall open, @Nullable PreparedCall prepared) {
        Entry.Started started = open.started();
        if (started != null) {
            boolean goesOn = prepared != null && isStill(prepared, started.call()) && mayGoOn(prepared.spec(), open);
            return goesOn
                    ? new Verdict.Admit(requireNonNull(prepared), started.call(), started.inheritedKey())
                    : close(open, "");
        } else if (open.isDenied()) {
            return close(open, "");
        } else if (open.held() != null && (prepared == null || !isStill(prepared, requireNonNull(open.asApproved())))) {
            return close(open, "the tool has changed, or been withdrawn, since the call was put to a person");
        }
        return null;
    }

    /** A call that started and has no result runs again only if that is harmless. A child goes on where it was. */
    private static boolean mayGoOn(ToolSpec tool, OpenCall open) {
        return Delegate.of(tool) != null || (open.child() == null && (tool.readOnly() || tool.idempotent()));
    }

    private static boolean isStill(PreparedCall prepared, Entry.Resolved earlier) {
        return Entry.Resolved.of(prepared).equals(earlier);
    }

    /** The result of a call that will not run now. What is known of it outranks the reason. */
    Verdict.Refuse close(OpenCall open, String reason) {
        if (open.started() != null) {
            return new Verdict.Refuse(
                    new Observation.Interrupted(
                            Wording.interrupted(open.started().call().tool())),
                    null);
        } else if (open.isDenied()) {
            return new Verdict.Refuse(
                    excuses.denied(requireNonNull(open.decision()).reason()), open.asApproved());
        }
        return new Verdict.Refuse(excuses.skipped(reason), null);
    }
}

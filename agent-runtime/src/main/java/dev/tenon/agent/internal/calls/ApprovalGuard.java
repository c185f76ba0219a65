package dev.tenon.agent.internal.calls;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.OpenCall;
import dev.tenon.agent.internal.session.Session;
import dev.tenon.agent.internal.settings.AgentSettings;
import dev.tenon.agent.internal.settings.Permission;
import dev.tenon.internal.Log;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolContext;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Asks the injection guard and the policies of the run and of those above it, and holds a call until a person has decided on it, if it needs one. */
record ApprovalGuard(Excuses excuses) implements Guard {
    @Override
    public @Nullable Verdict check(Candidate candidate) {
        Permission permission =
                InjectionPolicy.of(candidate).orStricter(ofPolicy(candidate.session().settings, candidate));
        for (Session ancestor : candidate.session().ancestors) {
            permission = permission.orStricter(ofPolicy(ancestor.settings, candidate));
        }
        if (permission.kind() == Permission.Kind.DENY) {
            return new Verdict.Refuse(excuses.denied(permission.reason()), candidate.resolved());
        }
        OpenCall open = candidate.open();
        boolean needsPerson = permission.kind() == Permission.Kind.ASK
                || candidate.call().spec().approval()
                || open.held() != null;
        if (!needsPerson || open.decision() != null) {
            return null;
        }
        return new Verdict.Hold(
                new Entry.Held(open.call().id(), candidate.resolved(), permission.reason(), candidate.inheritedKey()));
    }

    private static Permission ofPolicy(AgentSettings settings, Candidate candidate) {
        BiFunction<PreparedCall, ToolContext, Permission> policy = settings.policy();
        if (policy == null) {
            return Permission.RUN;
        }
        Session session = candidate.session();
        try {
            return policy.apply(
                    candidate.call(), session.context(candidate.callKey()).build());
        } catch (Exception e) {
            Log.warn(
                    "The approval policy threw for a call of "
                            + candidate.call().name() + ", which therefore does not run.",
                    e);
            return new Permission(Permission.Kind.DENY, "It could not be checked.");
        }
    }
}

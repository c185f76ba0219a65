package dev.tenon.agent.internal.calls;

import dev.tenon.agent.internal.injection.InjectionRule;
import dev.tenon.agent.internal.session.Session;
import dev.tenon.agent.internal.settings.Permission;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Makes a permission of the injection guard's rule. The strictest setting of the run and those above it holds. */
final class InjectionPolicy {
    private InjectionPolicy() {}

    static Permission of(Candidate candidate) {
        boolean isExempt = candidate.run().taint().active() == null
                || candidate.open().decision() != null
                || Delegate.of(candidate.call().spec()) != null;
        if (isExempt) {
            return Permission.RUN;
        }
        Session session = candidate.session();
        List<Session> fromRoot = new ArrayList<>(session.ancestors);
        Collections.reverse(fromRoot);
        fromRoot.add(session);
        Permission.Kind strictest = Collections.max(
                fromRoot.stream().map(each -> each.settings.onInjection()).toList());
        if (strictest == Permission.Kind.RUN) {
            return Permission.RUN;
        }
        String objection = InjectionRule.objection(new InjectionRule.Case(
                candidate.call().spec(),
                candidate.resolved().arguments(),
                session.run(),
                session.rootRun(),
                fromRoot.stream()
                        .flatMap(each -> each.run().parentCall().stream())
                        .toList(),
                fromRoot.stream().map(each -> each.settings.instructions()).toList(),
                name -> fromRoot.stream()
                        .flatMap(each -> each.settings.tools().specs().stream())
                        .anyMatch(tool -> tool.untrusted() && tool.name().equals(name))));
        return objection == null ? Permission.RUN : new Permission(strictest, objection);
    }
}

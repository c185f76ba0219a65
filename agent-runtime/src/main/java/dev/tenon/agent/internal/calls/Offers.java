package dev.tenon.agent.internal.calls;

import dev.tenon.agent.internal.catalogue.Catalogue;
import dev.tenon.agent.internal.session.Session;
import dev.tenon.internal.Log;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSpec;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Asks the offers of a run and of those above it. A tool is permitted if all say so. */
public final class Offers {
    private Offers() {}

    public static Predicate<ToolSpec> of(Session session) {
        Predicate<ToolSpec> isPermitted = and(Catalogue.ALL, session, session);
        for (Session ancestor : session.ancestors) {
            isPermitted = and(isPermitted, ancestor, session);
        }
        return isPermitted;
    }

    private static Predicate<ToolSpec> and(Predicate<ToolSpec> others, Session owner, Session asking) {
        BiPredicate<ToolSpec, ToolContext> offer = owner.settings.offer();
        if (offer == null) {
            return others;
        }
        ToolContext context = asking.context("").build();
        AtomicBoolean hasWarned = new AtomicBoolean();
        return others.and(spec -> {
            try {
                return offer.test(spec, context);
            } catch (Exception e) {
                if (!hasWarned.getAndSet(true)) {
                    Log.warn("The offer threw for " + spec.name() + ". A tool that it throws for is not offered.", e);
                }
                return false;
            }
        });
    }
}

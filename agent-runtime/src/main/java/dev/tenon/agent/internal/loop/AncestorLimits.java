package dev.tenon.agent.internal.loop;

import dev.tenon.agent.internal.log.Spent;
import dev.tenon.agent.internal.session.Drive;
import dev.tenon.agent.internal.session.Session;
import dev.tenon.agent.internal.settings.Budgets;
import dev.tenon.run.Outcome.Stopped.Reason;
import org.jspecify.annotations.Nullable;

/** A child spends the tokens, money, time and tool cost of the runs above it. */
final class AncestorLimits {
    private AncestorLimits() {}

    /** The outermost limit that forbids the next action, if one does. As in any run, tokens and money only keep the model from being called. */
    static Drive.@Nullable Halt met(Session child, boolean callsModel) {
        Drive.Halt outermost = null;
        for (Session ancestor : child.ancestors) {
            Reason reason = reason(ancestor, callsModel);
            if (reason != null) {
                outermost = new Drive.Halt(ancestor, reason);
            }
        }
        return outermost;
    }

    private static @Nullable Reason reason(Session ancestor, boolean callsModel) {
        Budgets limits = ancestor.settings.limits();
        Spent spent = ancestor.run().spent();
        // Asked before a tool too, since it throws if a model with no price has answered.
        boolean isOutOfMoney = ancestor.isOutOfMoney();
        if (ancestor.millis() >= limits.millis()) {
            return Reason.TIME;
        } else if (spent.cost() > limits.toolCost() || (callsModel && isOutOfMoney)) {
            return Reason.COST;
        }
        return callsModel && spent.tokens() >= limits.tokens() ? Reason.TOKENS : null;
    }
}

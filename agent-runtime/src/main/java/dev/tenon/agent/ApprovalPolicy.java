package dev.tenon.agent;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.settings.Permission;
import dev.tenon.run.Waiting;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolContext;
import org.jspecify.annotations.Nullable;

/**
 * Says of each prepared call whether it runs, waits for a person, or is denied. It may be asked about a call more than
 * once, also after a person has approved it. If it throws, the call does not run.
 *
 * <p>This policy asks a person about refunds of more than 100 euros:
 *
 * <pre>{@code
 * ApprovalPolicy largeRefunds = (call, context) -> {
 *     boolean isLarge = call.as(ShopToolbox.Refund.class).filter(refund -> refund.euros() > 100).isPresent();
 *     return isLarge ? ApprovalPolicy.Decision.ask("Over 100 euros.") : ApprovalPolicy.Decision.run();
 * };
 * Agent agent = Agent.builder().model(model).tools(tools).approvalPolicy(largeRefunds).build();
 * }</pre>
 */
@FunctionalInterface
public interface ApprovalPolicy {
    /** Decides. A tool marked {@code approval} waits for a person even if this says run. */
    Decision decide(PreparedCall call, ToolContext context);

    /** Returns a policy that asks both. The stricter decision holds: a denial, then a question. */
    default ApprovalPolicy and(ApprovalPolicy other) {
        requireNonNull(other, "other");
        return (call, context) ->
                new Decision(decide(call, context).permission.orStricter(other.decide(call, context).permission));
    }

    /** What a policy says. */
    final class Decision {
        private static final Decision RUN = new Decision(Permission.RUN);
        private static final Decision ASK = new Decision(new Permission(Permission.Kind.ASK, ""));

        final Permission permission;

        private Decision(Permission permission) {
            this.permission = permission;
        }

        /** The call runs. */
        public static Decision run() {
            return RUN;
        }

        /** The run pauses until a person decides. */
        public static Decision ask() {
            return ASK;
        }

        /** The run pauses, and the person finds the reason in {@link Waiting#reason()}. */
        public static Decision ask(String reason) {
            return new Decision(new Permission(Permission.Kind.ASK, requireNonNull(reason, "reason")));
        }

        /** The call does not run, and the model is told the reason. */
        public static Decision deny(String reason) {
            return new Decision(new Permission(Permission.Kind.DENY, requireNonNull(reason, "reason")));
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Decision that && permission.equals(that.permission);
        }

        @Override
        public int hashCode() {
            return permission.hashCode();
        }

        @Override
        public String toString() {
            return switch (permission.kind()) {
                case RUN -> "run";
                case ASK -> permission.reason().isEmpty() ? "ask" : "ask: " + permission.reason();
                case DENY -> "deny: " + permission.reason();
            };
        }
    }
}

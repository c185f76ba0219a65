package dev.tenon.run;

import dev.tenon.model.Message;
import dev.tenon.model.Prices;
import dev.tenon.model.Usage;
import dev.tenon.tool.AnswerType;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * A conversation with an agent, as it stood at one moment. It is immutable: going on gives a new run with the same id.
 * Only Tenon implements this interface, which may gain methods.
 *
 * <pre>{@code
 * Run run = agent.run("Do I need an umbrella in Ulm?");
 * if (run.outcome() instanceof Outcome.Answered answered) {
 *     System.out.println(answered.answer());
 * }
 * for (Step step : run.steps()) {
 *     System.out.println(step.calls() + " gave " + step.observations());
 * }
 * run = agent.reply(run, "And in Bonn?");
 * }</pre>
 */
public interface Run {
    /** Returns the id, which a store knows the run by. */
    String id();

    /** Returns a text that all copies of this run share, and that no other run has, even one that is given the same id. */
    default String identity() {
        return id();
    }

    /** Returns how the latest turn ended, or that it has not. */
    Outcome outcome();

    /** Returns the answer to the user's latest message, if there is one. */
    Optional<String> answer();

    /**
     * Returns the answer as the type that the agent was built to give, if there is one.
     *
     * @throws IllegalStateException if it is not of that type
     */
    <T> Optional<T> answer(AnswerType<T> type);

    /** Returns the plan for the user's latest message, unless there is none or it was given up. */
    Optional<Plan> plan();

    /**
     * Returns the answer to the user's latest message.
     *
     * @throws IllegalStateException if there is none, saying why
     */
    String answerOrThrow();

    /** Returns the tokens of all turns, with those of children. Where a server reported none, they are estimated. */
    Usage usage();

    /** Returns the tokens that were spent on one purpose. */
    Usage usage(Purpose purpose);

    /** Returns every model call of all turns, with what came of it. */
    List<Step> steps();

    /** Returns every decision that a person made in this run and its children, oldest first. */
    List<Approval> approvals();

    /** Returns the user's messages, the model's working replies and the tools' results, all in full. */
    List<Message> messages();

    /** Returns the calls that wait for a decision or a result, also those of children, oldest first. */
    default List<Waiting> waiting() {
        return List.of();
    }

    /** Returns the calls of all turns, in order. Those of a child are in {@link RunCall#child()}. */
    default List<RunCall> calls() {
        return List.of();
    }

    /** For a child's run, returns the id of the call that it works on. Such a run has its root's id, and is only to be looked at. */
    default Optional<String> parentCall() {
        return Optional.empty();
    }

    /** Names the untrusted text that the model has written a reply after, if there is any. The injection guard holds from then on. */
    default Optional<String> exposedBy() {
        return Optional.empty();
    }

    /**
     * Returns what all steps cost, those of children too, each at the price of the model that answered.
     *
     * @throws IllegalArgumentException if one of those models has no price
     */
    default BigDecimal cost(Prices prices) {
        BigDecimal total = BigDecimal.ZERO;
        for (Step step : steps()) {
            total = total.add(prices.cost(step.model(), step.reply().usage()));
            for (Run child : step.children()) {
                total = total.add(child.cost(prices));
            }
        }
        return total;
    }
}

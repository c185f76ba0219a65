/**
 * The loop. Start at {@link dev.tenon.agent.Agent}.
 *
 * <p>{@code Decider} looks at a run's state and says what comes next; {@code Driver} does that, through
 * {@code ModelTurn} and {@code ToolTurn}, and appends what happened. {@code Loop} puts the parts together.
 */
@NullMarked
package dev.tenon.agent;

import org.jspecify.annotations.NullMarked;

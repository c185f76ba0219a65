/** Runs on Temporal workers. Start at {@link dev.tenon.temporal.TemporalRuns}. */
@NullMarked
package dev.tenon.temporal;

import org.jspecify.annotations.NullMarked;

/** Evals that say whether a change made an agent better, and pages that show what a run did. */
@NullMarked
package dev.tenon.eval;

import org.jspecify.annotations.NullMarked;

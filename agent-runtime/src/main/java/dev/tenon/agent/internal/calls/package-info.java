/** Checks open calls, and runs them. */
@NullMarked
package dev.tenon.agent.internal.calls;

import org.jspecify.annotations.NullMarked;

/** What stays in a request as a run grows. */
@NullMarked
package dev.tenon.agent.internal.memory;

import org.jspecify.annotations.NullMarked;

/** The loop: says what comes next, and does it. */
@NullMarked
package dev.tenon.agent.internal.loop;

import org.jspecify.annotations.NullMarked;

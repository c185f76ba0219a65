/** One thread's work on one run: the store, the clock and the listeners. */
@NullMarked
package dev.tenon.agent.internal.session;

import org.jspecify.annotations.NullMarked;

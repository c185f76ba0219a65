/** A run as an append-only log, and the state that is folded from it. Folding consults no toolbox or setting. Not API. */
@NullMarked
package dev.tenon.agent.internal.log;

import org.jspecify.annotations.NullMarked;

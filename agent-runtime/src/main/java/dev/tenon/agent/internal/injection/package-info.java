/** The injection guard: which calls an outsider's words may have steered. {@code InjectionRule} is the whole of it. */
@NullMarked
package dev.tenon.agent.internal.injection;

import org.jspecify.annotations.NullMarked;

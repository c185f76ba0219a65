/** Runs trials, and checks what is expected of them. Not API. */
@NullMarked
package dev.tenon.eval.internal.trial;

import org.jspecify.annotations.NullMarked;

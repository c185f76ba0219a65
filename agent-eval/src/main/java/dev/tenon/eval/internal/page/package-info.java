/** Writes runs and reports as HTML. */
@NullMarked
package dev.tenon.eval.internal.page;

import org.jspecify.annotations.NullMarked;

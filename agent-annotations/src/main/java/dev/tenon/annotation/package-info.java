/** Marks tools, their parameters, prompts and typed answers for the compiler. Start at {@link dev.tenon.annotation.Tool}. */
@NullMarked
package dev.tenon.annotation;

import org.jspecify.annotations.NullMarked;

/** The first stage: from the compiler's elements to the model, reporting all that has no place in it. */
@NullMarked
package dev.tenon.processor.read;

import org.jspecify.annotations.NullMarked;

/** The first stage: from the compiler's elements to the model, reporting all that has no place in it. This package holds
 * what its rooms share: {@code tools} uses {@code types}, which uses {@code beans}, and all use {@code constraints}. */
@NullMarked
package dev.tenon.processor.read;

import org.jspecify.annotations.NullMarked;

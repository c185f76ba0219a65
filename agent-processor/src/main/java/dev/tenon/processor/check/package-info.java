/** Checks that need the whole model. */
@NullMarked
package dev.tenon.processor.check;

import org.jspecify.annotations.NullMarked;

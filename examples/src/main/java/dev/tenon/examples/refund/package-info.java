/** A run that waits for a person, in no process at all. */
@NullMarked
package dev.tenon.examples.refund;

import org.jspecify.annotations.NullMarked;

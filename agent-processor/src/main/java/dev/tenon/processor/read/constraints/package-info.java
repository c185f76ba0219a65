/** Reads Bean Validation's constraints on one use of a type. */
@NullMarked
package dev.tenon.processor.read.constraints;

import org.jspecify.annotations.NullMarked;

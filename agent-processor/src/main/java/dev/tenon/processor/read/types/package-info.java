/** Decides how a type travels as JSON. */
@NullMarked
package dev.tenon.processor.read.types;

import org.jspecify.annotations.NullMarked;

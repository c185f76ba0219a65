/** Java's elements, seen the same way from source and from a jar, and on every compiler. */
@NullMarked
package dev.tenon.processor.lang;

import org.jspecify.annotations.NullMarked;

/** A support agent with a child, whose work outlasts three processes. */
@NullMarked
package dev.tenon.examples.support;

import org.jspecify.annotations.NullMarked;

/** A loop with no agent. */
@NullMarked
package dev.tenon.examples.byhand;

import org.jspecify.annotations.NullMarked;

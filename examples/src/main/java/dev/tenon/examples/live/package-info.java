/** A check against a live provider, which nothing runs unasked. */
@NullMarked
package dev.tenon.examples.live;

import org.jspecify.annotations.NullMarked;

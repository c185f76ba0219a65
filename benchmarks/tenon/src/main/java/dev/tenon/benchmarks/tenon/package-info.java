/** The work, done with Tenon. */
@NullMarked
package dev.tenon.benchmarks.tenon;

import org.jspecify.annotations.NullMarked;

/** The work that every library is given. */
@NullMarked
package dev.tenon.benchmarks;

import org.jspecify.annotations.NullMarked;

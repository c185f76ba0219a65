/** Runs the benchmarks, and prints their tables. */
@NullMarked
package dev.tenon.benchmarks.harness;

import org.jspecify.annotations.NullMarked;

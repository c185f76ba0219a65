/** The work, done with Spring AI. */
@NullMarked
package dev.tenon.benchmarks.springai;

import org.jspecify.annotations.NullMarked;

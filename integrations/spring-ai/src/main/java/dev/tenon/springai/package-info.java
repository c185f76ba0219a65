/** Tenon's tools in Spring AI, and its tools in a Tenon agent. */
@NullMarked
package dev.tenon.springai;

import org.jspecify.annotations.NullMarked;

/** The catalogue of diagnostics, and how they reach the compiler. */
@NullMarked
package dev.tenon.processor.report;

import org.jspecify.annotations.NullMarked;

/** A tool draws a chart, and the model looks at it. */
@NullMarked
package dev.tenon.examples.chart;

import org.jspecify.annotations.NullMarked;

/** Reads the annotated things themselves: tools, toolsets, answers and prompts. */
@NullMarked
package dev.tenon.processor.read.tools;

import org.jspecify.annotations.NullMarked;

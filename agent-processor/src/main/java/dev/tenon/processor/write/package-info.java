/** The last stage: from the model to Java source. */
@NullMarked
package dev.tenon.processor.write;

import org.jspecify.annotations.NullMarked;

/** From the model to JSON Schema, which the checks inspect and the writers embed. */
@NullMarked
package dev.tenon.processor.schema;

import org.jspecify.annotations.NullMarked;

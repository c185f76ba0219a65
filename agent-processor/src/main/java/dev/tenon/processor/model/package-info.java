/** Tools and their types as immutable data. The schema, the reader and the writer all come from it. */
@NullMarked
package dev.tenon.processor.model;

import org.jspecify.annotations.NullMarked;

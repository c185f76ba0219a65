/** Reads records and beans: their properties, which of them a model sees, and how they are made. */
@NullMarked
package dev.tenon.processor.read.beans;

import org.jspecify.annotations.NullMarked;

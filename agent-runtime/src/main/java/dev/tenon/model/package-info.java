/** A conversation with a language model, the same for every provider. Start at {@link dev.tenon.model.Model}. */
@NullMarked
package dev.tenon.model;

import org.jspecify.annotations.NullMarked;

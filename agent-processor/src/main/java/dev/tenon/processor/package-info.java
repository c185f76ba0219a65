/** The annotation processor. Its stages are the subpackages: read, model, check and write. None of it is API. */
@NullMarked
package dev.tenon.processor;

import org.jspecify.annotations.NullMarked;

/** Manifests, and the gate that compares today's with those that were committed. */
@NullMarked
package dev.tenon.processor.contract;

import org.jspecify.annotations.NullMarked;

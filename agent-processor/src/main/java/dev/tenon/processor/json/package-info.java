/** Strict JSON as plain maps and lists, so that the processor brings no JSON library into a user's build. */
@NullMarked
package dev.tenon.processor.json;

import org.jspecify.annotations.NullMarked;

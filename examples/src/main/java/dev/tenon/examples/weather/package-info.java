/** The weather and a film, on the text protocol. */
@NullMarked
package dev.tenon.examples.weather;

import org.jspecify.annotations.NullMarked;

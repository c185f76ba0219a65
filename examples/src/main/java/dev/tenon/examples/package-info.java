/** Programs to run, read and copy. Each uses a real model if the environment names one, and a script otherwise. */
@NullMarked
package dev.tenon.examples;

import org.jspecify.annotations.NullMarked;

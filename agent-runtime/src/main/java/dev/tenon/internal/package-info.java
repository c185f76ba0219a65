/** Small utilities that every layer uses. Not API. */
@NullMarked
package dev.tenon.internal;

import org.jspecify.annotations.NullMarked;

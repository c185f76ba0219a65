/** Ranks texts by their words. */
@NullMarked
package dev.tenon.tool.internal.search;

import org.jspecify.annotations.NullMarked;

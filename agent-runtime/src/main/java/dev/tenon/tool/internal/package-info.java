/** Reads what models send, which is not quite JSON, and writes results. Not API. */
@NullMarked
package dev.tenon.tool.internal;

import org.jspecify.annotations.NullMarked;

/** Gives each provider a tool's schema in the form that it takes. Not API. */
@NullMarked
package dev.tenon.provider.internal.schema;

import org.jspecify.annotations.NullMarked;

/** OpenTelemetry spans for runs, model calls and tools. */
@NullMarked
package dev.tenon.opentelemetry;

import org.jspecify.annotations.NullMarked;

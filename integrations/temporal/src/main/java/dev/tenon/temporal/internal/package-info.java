/** Not API: public only because Temporal requires it. Running workflows depend on these names and payloads. */
@NullMarked
package dev.tenon.temporal.internal;

import org.jspecify.annotations.NullMarked;

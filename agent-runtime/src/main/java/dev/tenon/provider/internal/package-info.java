/** The transport that every wire format shares. A format supplies only a {@link dev.tenon.provider.internal.Format}. */
@NullMarked
package dev.tenon.provider.internal;

import org.jspecify.annotations.NullMarked;

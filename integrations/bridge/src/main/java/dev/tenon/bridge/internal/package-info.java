/** What the bridges to other frameworks share. Nothing here is API. */
@NullMarked
package dev.tenon.bridge.internal;

import org.jspecify.annotations.NullMarked;

/** The stored form of replies, for runs and recordings. Not API. */
@NullMarked
package dev.tenon.model.internal;

import org.jspecify.annotations.NullMarked;

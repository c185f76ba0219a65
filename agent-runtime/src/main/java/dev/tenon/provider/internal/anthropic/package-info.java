/** Anthropic's Messages format. */
@NullMarked
package dev.tenon.provider.internal.anthropic;

import org.jspecify.annotations.NullMarked;

/** Clients for model servers. Start at {@link dev.tenon.provider.OpenAi}. */
@NullMarked
package dev.tenon.provider;

import org.jspecify.annotations.NullMarked;

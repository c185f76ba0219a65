/** OpenAI's Responses format, used without state on the server. */
@NullMarked
package dev.tenon.provider.internal.responses;

import org.jspecify.annotations.NullMarked;

/** OpenAI's Chat Completions format, as OpenAI and compatible servers speak it. */
@NullMarked
package dev.tenon.provider.internal.chat;

import org.jspecify.annotations.NullMarked;

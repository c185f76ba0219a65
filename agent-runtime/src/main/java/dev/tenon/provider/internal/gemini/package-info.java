/** Google's generateContent format. */
@NullMarked
package dev.tenon.provider.internal.gemini;

import org.jspecify.annotations.NullMarked;

/** How each protocol puts a conversation to a model, and reads its replies. */
@NullMarked
package dev.tenon.agent.internal.dialogue;

import org.jspecify.annotations.NullMarked;

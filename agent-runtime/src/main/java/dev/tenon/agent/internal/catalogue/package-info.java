/** The tools that an agent knows: the user's, and the built-in ones. */
@NullMarked
package dev.tenon.agent.internal.catalogue;

import org.jspecify.annotations.NullMarked;

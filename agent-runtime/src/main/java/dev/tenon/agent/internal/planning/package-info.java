/** Plans and critiques. */
@NullMarked
package dev.tenon.agent.internal.planning;

import org.jspecify.annotations.NullMarked;

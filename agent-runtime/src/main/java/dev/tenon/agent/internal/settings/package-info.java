/** What an agent and its caller were set up with, as immutable values. */
@NullMarked
package dev.tenon.agent.internal.settings;

import org.jspecify.annotations.NullMarked;

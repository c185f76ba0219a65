/** Models for tests that need no server. Start at {@link dev.tenon.testing.ScriptedModel}. */
@NullMarked
package dev.tenon.testing;

import org.jspecify.annotations.NullMarked;

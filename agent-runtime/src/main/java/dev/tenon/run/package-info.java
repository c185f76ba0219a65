/** What an agent did, and how to watch it. Start at {@link dev.tenon.run.Run}. */
@NullMarked
package dev.tenon.run;

import org.jspecify.annotations.NullMarked;

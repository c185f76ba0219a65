/** Tools as a model sees and calls them. Start at {@link dev.tenon.tool.Toolbox}. */
@NullMarked
package dev.tenon.tool;

import org.jspecify.annotations.NullMarked;

/**
 * What generated code calls. It is public, and stays compatible, so that a toolbox from an older release keeps working.
 * Code that you write needs none of it.
 */
@NullMarked
package dev.tenon.tool.dispatch;

import org.jspecify.annotations.NullMarked;

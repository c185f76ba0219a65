/** An office help desk. */
@NullMarked
package dev.tenon.examples.helpdesk;

import org.jspecify.annotations.NullMarked;

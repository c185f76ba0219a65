/** A mail assistant, and a mail that tries to steer it. */
@NullMarked
package dev.tenon.examples.mail;

import org.jspecify.annotations.NullMarked;

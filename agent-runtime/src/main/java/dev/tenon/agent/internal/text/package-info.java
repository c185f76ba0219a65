/** Finds calls and answers in what a model wrote as text. Not API. */
@NullMarked
package dev.tenon.agent.internal.text;

import org.jspecify.annotations.NullMarked;

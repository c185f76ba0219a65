/** What an eval found: its figures, its text and its saved form. Not API. */
@NullMarked
package dev.tenon.eval.internal.report;

import org.jspecify.annotations.NullMarked;

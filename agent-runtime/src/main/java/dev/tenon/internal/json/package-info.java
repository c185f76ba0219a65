/** JSON from servers and stores, through Jackson's parser and generator. The tool layer never loads it. Not API. */
@NullMarked
package dev.tenon.internal.json;

import org.jspecify.annotations.NullMarked;

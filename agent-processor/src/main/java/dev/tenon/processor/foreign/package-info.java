/** All that the processor knows of other libraries. It knows them by name, and depends on none. */
@NullMarked
package dev.tenon.processor.foreign;

import org.jspecify.annotations.NullMarked;

/** Where runs are kept. Start at {@link dev.tenon.store.RunStore}. */
@NullMarked
package dev.tenon.store;

import org.jspecify.annotations.NullMarked;

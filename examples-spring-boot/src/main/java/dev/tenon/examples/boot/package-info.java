/** A support desk for several shops, as a Spring Boot service. Start at {@link dev.tenon.examples.boot.ShopService}. */
@NullMarked
package dev.tenon.examples.boot;

import org.jspecify.annotations.NullMarked;

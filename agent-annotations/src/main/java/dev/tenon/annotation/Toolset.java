package dev.tenon.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Asks for a toolbox for a class that declares no tool itself.
 *
 * <p>With no classes listed, the toolbox holds the tools that the class inherits. With classes listed, as in
 * {@code @Toolset({A.class, B.class}) class Desk {}}, {@code DeskToolbox.of(a, b)} joins their toolboxes, and the
 * compiler checks that no name comes twice.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Toolset {
    /** The classes whose toolboxes are joined. They may come from jars. */
    Class<?>[] value() default {};
}

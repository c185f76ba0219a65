package dev.tenon.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Asks for a toolbox for a class that declares no tool itself.
 *
 * <p>With classes listed, it joins their toolboxes. The compiler checks that no name comes twice.
 *
 * <pre>
 * &#64;Toolset({Weather.class, Bank.class})
 * class Desk {}
 *
 * Toolbox tools = DeskToolbox.of(new Weather(), new Bank());
 * </pre>
 *
 * <p>With no classes listed, the toolbox holds the tools that the class inherits.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Toolset {
    /** The classes whose toolboxes are joined. They may come from jars. */
    Class<?>[] value() default {};
}

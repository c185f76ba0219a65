package dev.tenon.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Has the compiler check that a prompt names only tools and parameters that exist. It goes on a {@code String} constant.
 *
 * <pre>
 * class Support {
 *     &#64;Prompt(Support.class)
 *     static final String INSTRUCTIONS = "Always call `findOrder(id)` before you answer.";
 *
 *     &#64;Tool("Finds an order.")
 *     String findOrder(long id) {
 *         return "shipped";
 *     }
 * }
 * </pre>
 *
 * <p>If someone now renames {@code findOrder} or {@code id} and forgets the prompt, the build fails.
 *
 * <p>Three forms are checked: {@code `name(a, b)`} in backticks, a line {@code - name(a):}, and an {@code Action:} line
 * that holds just a name or a call.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.TYPE})
public @interface Prompt {
    /** The classes whose tools the prompt may name. */
    Class<?>[] value();

    /** A UTF-8 resource to check in place of the constant's text, by its path from the root of the class path. */
    String resource() default "";
}

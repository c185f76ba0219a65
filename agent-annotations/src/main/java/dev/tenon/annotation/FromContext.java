package dev.tenon.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Takes a tool's parameter from the caller, and never from the model. The parameter is not in the schema.
 *
 * <pre>
 * class Orders {
 *     &#64;Tool("Lists my orders.")
 *     List&lt;String&gt; mine(&#64;FromContext User user, &#64;FromContext("tenant") String tenant, int page) {
 *         return List.of();
 *     }
 * }
 *
 * RunOptions options = RunOptions.builder()
 *         .value(ContextKey.of(User.class), user)
 *         .value(ContextKey.of(String.class, "tenant"), "acme")
 *         .build();
 * agent.run("What did I order?", options);
 * </pre>
 *
 * <p>Without its value the method does not run, unless the parameter is {@code @Nullable} or an {@code Optional}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.PARAMETER, ElementType.ANNOTATION_TYPE})
public @interface FromContext {
    /** The key's name, which tells values of one type apart. By default the key is the type alone. */
    String value() default "";
}

package dev.tenon.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Describes a tool's parameter, or a property of a type that a tool takes.
 *
 * <pre>
 * &#64;Tool("Lists recent payments.")
 * List&lt;String&gt; payments(&#64;Param(value = "Days to look back.", defaultValue = "30") int days) {
 *     return ledger.since(days);
 * }
 * </pre>
 *
 * <p>A parameter does not need this annotation. Without it, the model gets the Java name and the Javadoc.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.PARAMETER, ElementType.FIELD, ElementType.METHOD})
public @interface Param {
    /** What the value means, for the model. The default is its Javadoc. */
    String value() default "";

    /** The key that the model sends, which may be any text. The default is the Java name. */
    String name() default "";

    /**
     * The value when the model sends none: plain text for a type that is a JSON string, such as {@code HIGH} or
     * {@code 2026-03-04}, and JSON for any other, such as {@code 3} or {@code []}. Writing {@code defaultValue = ""}
     * makes the empty string the default; leaving the attribute out means that there is none.
     */
    String defaultValue() default "";
}

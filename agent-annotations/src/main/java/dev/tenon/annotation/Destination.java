package dev.tenon.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a parameter, or a property at any depth of one, that says where a call's effect goes: a recipient, an account, a
 * URL. After {@link Untrusted} text, the call goes ahead only if each such value came from the user or a trusted result.
 *
 * <pre>{@code
 * @Tool("Sends a mail.")
 * void send(@Destination List<String> to, String body) {
 *     outbox.add(to, body);
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.PARAMETER, ElementType.FIELD, ElementType.METHOD})
public @interface Destination {}

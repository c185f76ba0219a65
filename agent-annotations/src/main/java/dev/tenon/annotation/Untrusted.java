package dev.tenon.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks text that an outsider may have written: a tool's whole result, a property of it at any depth, or a type wherever
 * it stands. Once a model has read such a result, an agent holds back the calls that the text could have steered.
 *
 * <pre>{@code
 * record Mail(String id, @Untrusted String from, @Untrusted String body) {}
 * }</pre>
 *
 * @see Destination
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.FIELD, ElementType.PARAMETER, ElementType.TYPE})
public @interface Untrusted {}

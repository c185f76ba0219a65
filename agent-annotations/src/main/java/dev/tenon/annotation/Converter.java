package dev.tenon.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method of one parameter that converts between a type of yours and one that Tenon supports.
 *
 * <pre>
 * &#64;Converter static Money parse(String text) { ... }    // lets tools take Money
 * &#64;Converter static String format(Money money) { ... }  // lets tools return it
 * </pre>
 *
 * A converter applies throughout the module that declares it. One in a tool's own class, or in the converted type,
 * takes precedence, and is found in a jar too.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Converter {}

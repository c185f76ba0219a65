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
 * class Patterns {
 *     &#64;Converter
 *     static Pattern parse(String text) {        // lets tools take a Pattern
 *         return Pattern.compile(text);
 *     }
 *
 *     &#64;Converter
 *     static String format(Pattern pattern) {    // lets tools return one
 *         return pattern.pattern();
 *     }
 * }
 * </pre>
 *
 * <p>A converter applies throughout the module that declares it. One in a tool's own class, or in the converted type,
 * takes precedence, and is found in a jar too.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Converter {}

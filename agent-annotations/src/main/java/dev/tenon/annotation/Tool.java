package dev.tenon.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Offers a method to a model. For a class {@code X} with such methods, the compiler writes {@code XToolbox} in the same
 * package.
 *
 * <pre>
 * class Weather {
 *     &#64;Tool(value = "Tells the weather in a city.", readOnly = true)
 *     String forecast(String city) {
 *         return "Rain in " + city + ".";
 *     }
 * }
 *
 * Toolbox tools = WeatherToolbox.of(new Weather());
 * Agent agent = Agent.builder().model(model).tools(tools).build();
 * </pre>
 *
 * <p>A parameter is required unless it is {@code @Nullable}, is an {@code Optional}, or has a {@linkplain Param default}.
 * If the model's arguments do not fit, the method does not run, and the model is told what to fix.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Tool {
    /** What the tool does, for the model. The default is the method's Javadoc. */
    String value() default "";

    /** The name that the model calls, matching {@code [a-zA-Z_][a-zA-Z0-9_-]{0,63}}. The default is the method's. */
    String name() default "";

    /** The tool changes nothing, so it may run beside other such tools, and again after a crash. */
    boolean readOnly() default false;

    /** Running one call twice has the effect of running it once, so it may run again after a crash. */
    boolean idempotent() default false;

    /** The same call can rightly give a new result, as in polling or paging, so the repetition guard lets it pass. */
    boolean repeatable() default false;

    /** An agent pauses before every call, until a person approves or denies it. */
    boolean approval() default false;

    /** The tool's result is the run's answer. */
    boolean finishes() default false;

    /**
     * The method only starts the work, or does nothing, and the result comes later through {@code Agent.supply}. The run
     * is paused until then. What the method returns is shown to the model only if the user writes first.
     */
    boolean deferred() default false;

    /** How long an agent waits for a call, which then runs on a worker thread. Zero means no limit. */
    long timeoutMillis() default 0;

    /** What a call counts against an agent's {@code maxToolCost}, in a unit of your choice. */
    long cost() default 0;
}

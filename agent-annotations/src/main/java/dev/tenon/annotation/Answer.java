package dev.tenon.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a record or bean a form that an agent can answer in. For a type {@code X}, the compiler writes the token
 * {@code XAnswer.TYPE} in the same package.
 *
 * <pre>
 * &#64;Answer
 * record Verdict(boolean refund, String reason) {}
 *
 * Agent agent = Agent.builder().model(model).answerType(VerdictAnswer.TYPE).build();
 * Optional&lt;Verdict&gt; verdict = agent.run("Should order 17 be refunded?").answer(VerdictAnswer.TYPE);
 * </pre>
 *
 * <p>An answer that does not fit the type goes back to the model, with its problems.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Answer {}

package dev.tenon.tool;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A set of tools. The compiler writes one for each class with {@code @Tool} methods.
 *
 * <p>Give it to an agent, or call it yourself with what a model sent:
 *
 * <pre>{@code
 * Toolbox tools = WeatherToolbox.of(new Weather());
 * Observation seen = tools.call("forecast", "{\"city\": \"Ulm\"}");
 * System.out.println(seen.text());
 *
 * Toolbox reads = tools.filtered(ToolSpec::readOnly);
 * }</pre>
 *
 * <p>A toolbox only checks and runs calls. Approval, timeouts and costs are an agent's job, so {@code call} runs even
 * a tool marked {@code approval}. In a loop of your own, add {@link ToolInterceptor#approvedBy}.
 */
public interface Toolbox {
    /**
     * Returns the tools, always the same ones in the same order. Where a prepared call's spec differs from the one
     * here, {@code approval}, {@code deferred} and {@code untrusted} hold if either says so, and {@code readOnly} and {@code idempotent} if both do.
     */
    List<ToolSpec> specs();

    /** Resolves the name and reads the arguments. It runs no tool, and never throws for what a model sent. */
    Preparation prepare(String name, String arguments);

    /** Prepares a call and runs it with an empty context. */
    default Observation call(String name, String arguments) {
        return call(name, arguments, ToolContext.empty());
    }

    /** Prepares a call and runs it, without asking for approval. */
    default Observation call(String name, String arguments, ToolContext context) {
        return prepare(name, arguments).run(context);
    }

    /** Prepares a call and runs it with an empty context. */
    default Observation call(ToolCall call) {
        return call(call.name(), call.arguments());
    }

    /**
     * Returns a toolbox of all the tools in these.
     *
     * @throws IllegalArgumentException if a name comes twice
     */
    static Toolbox of(Toolbox... toolboxes) {
        return DerivedToolbox.joining(toolboxes);
    }

    /**
     * Returns a toolbox of one tool that is defined at run time. The function gets the arguments as a strict JSON object
     * with every digit kept. They are not checked against the schema.
     */
    static Toolbox of(ToolSpec spec, BiFunction<String, ToolContext, Observation> tool) {
        return new SingleTool(spec, requireNonNull(tool, "tool"));
    }

    /**
     * Returns a toolbox of just the named tools.
     *
     * @throws IllegalArgumentException if one does not exist
     */
    default Toolbox only(String... names) {
        return DerivedToolbox.only(this, List.of(names));
    }

    /** Returns a toolbox of just the tools that pass a test, such as {@code ToolSpec::readOnly}. */
    default Toolbox filtered(Predicate<ToolSpec> test) {
        return DerivedToolbox.filtering(this, test);
    }

    /**
     * Returns a toolbox whose names start with a prefix, such as {@code "billing_"}.
     *
     * @throws IllegalArgumentException if that makes a name illegal
     */
    default Toolbox prefixed(String prefix) {
        return DerivedToolbox.prefixing(this, prefix);
    }

    /**
     * Returns a toolbox with other specs, both in its list and on its prepared calls. Arguments are read as before.
     *
     * <pre>{@code
     * Toolbox careful = tools.withSpecs(spec -> spec.readOnly() ? spec : spec.toBuilder().approval(true).build());
     * }</pre>
     *
     * @throws IllegalArgumentException if the function changes a name
     */
    default Toolbox withSpecs(UnaryOperator<ToolSpec> change) {
        return new RespecifiedToolbox(this, requireNonNull(change, "change"));
    }

    /** Returns a toolbox whose calls run through an interceptor. Refused calls do not reach it. */
    default Toolbox intercepted(ToolInterceptor interceptor) {
        return DerivedToolbox.intercepting(this, requireNonNull(interceptor, "interceptor"));
    }
}

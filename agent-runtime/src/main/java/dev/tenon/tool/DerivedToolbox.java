package dev.tenon.tool;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.Texts;
import dev.tenon.tool.internal.Names;
import dev.tenon.tool.internal.ToolNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tools of other toolboxes: joined, narrowed, renamed or intercepted. */
final class DerivedToolbox implements Toolbox {
    private record Route(ToolSpec spec, Toolbox source, String sourceName) {}

    private final List<Route> routes;
    private final List<ToolSpec> specs;
    private final ToolNames names = new ToolNames();
    private final @Nullable ToolInterceptor interceptor;

    private DerivedToolbox(List<Route> routes, @Nullable ToolInterceptor interceptor) {
        List<ToolSpec> all = new ArrayList<>();
        for (Route route : routes) {
            names.add(route.spec().name());
            all.add(route.spec());
        }
        this.routes = routes;
        this.specs = List.copyOf(all);
        this.interceptor = interceptor;
    }

    static Toolbox joining(Toolbox... sources) {
        return new DerivedToolbox(routesTo(sources), null);
    }

    static Toolbox only(Toolbox source, List<String> wanted) {
        List<String> present = source.specs().stream().map(ToolSpec::name).toList();
        for (String name : wanted) {
            if (!present.contains(name)) {
                throw new IllegalArgumentException("The toolbox has no tool named " + Texts.quote(name)
                        + ". Choose from: " + Names.list(present) + ".");
            }
        }
        return filtering(source, spec -> wanted.contains(spec.name()));
    }

    static Toolbox filtering(Toolbox source, Predicate<ToolSpec> test) {
        List<Route> routes = routesTo(source);
        routes.removeIf(route -> !test.test(route.spec()));
        return new DerivedToolbox(routes, null);
    }

    static Toolbox prefixing(Toolbox source, String prefix) {
        requireNonNull(prefix, "prefix");
        List<Route> routes = routesTo(source);
        routes.replaceAll(
                route -> new Route(route.spec().named(prefix + route.sourceName()), source, route.sourceName()));
        return new DerivedToolbox(routes, null);
    }

    static Toolbox intercepting(Toolbox source, ToolInterceptor interceptor) {
        return new DerivedToolbox(routesTo(source), interceptor);
    }

    private static List<Route> routesTo(Toolbox... sources) {
        List<Route> routes = new ArrayList<>();
        for (Toolbox source : sources) {
            for (ToolSpec spec : source.specs()) {
                routes.add(new Route(spec, source, spec.name()));
            }
        }
        return routes;
    }

    @Override
    public List<ToolSpec> specs() {
        return specs;
    }

    @Override
    public Preparation prepare(String name, String arguments) {
        int index = names.resolve(name);
        if (index < 0) {
            return Preparation.refused(new Observation.UnknownTool(names.unknown(name)));
        }
        Route route = routes.get(index);
        Preparation preparation = route.source().prepare(route.sourceName(), arguments);
        PreparedCall call = preparation.call().orElse(null);
        if (call == null) {
            return preparation;
        }
        PreparedCall cautious = RespecifiedCall.of(call.spec().asCautiousAs(route.spec()), call);
        if (interceptor == null && call.name().equals(route.spec().name())) {
            return Preparation.ready(cautious);
        }
        ToolSpec spec = route.spec().asCautiousAs(call.spec());
        PreparedCall derived = interceptor == null
                ? new RespecifiedCall(spec, call)
                : new InterceptedCall(spec, cautious, interceptor);
        return Preparation.ready(derived);
    }

    private record InterceptedCall(ToolSpec spec, PreparedCall inner, ToolInterceptor interceptor)
            implements PreparedCall {
        @Override
        public String arguments() {
            return inner.arguments();
        }

        @Override
        public Optional<TypedCall> typed() {
            return inner.typed();
        }

        @Override
        public Observation run(ToolContext context) {
            try {
                return requireNonNull(
                        interceptor.intercept(inner, context), "An interceptor returned null, not an Observation.");
            } catch (RuntimeException e) {
                return Observation.Failed.of(name(), e);
            }
        }

        @Override
        public String toString() {
            return name() + "(" + arguments() + ")";
        }
    }
}

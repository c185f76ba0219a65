package dev.tenon.processor.foreign;

import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Snippet;
import dev.tenon.processor.model.Unwrapping;
import java.util.List;
import java.util.Optional;
import javax.lang.model.util.ElementFilter;

/** The classes that a method returns around its real result. One row supports one class, with its subclasses. */
public final class Wrappers {
    private static final String TO_FLOW = "{org.reactivestreams.FlowAdapters}.toFlowPublisher({})";
    private static final String RESPONSE_ENTITY = "org.springframework.http.ResponseEntity";

    /** Its content is of the class's first type argument, or unknown if it has none. */
    private record Row(String className, Unwrapping.Kind kind, String content, String status) {}

    /** A subclass comes before its parent. */
    private static final List<Row> ROWS = List.of(
            new Row("java.util.concurrent.CompletionStage", Unwrapping.Kind.AWAIT, "{}", ""),
            new Row("io.smallrye.mutiny.Uni", Unwrapping.Kind.AWAIT, "{}.subscribeAsCompletionStage()", ""),
            new Row("reactor.core.publisher.Mono", Unwrapping.Kind.SINGLE, TO_FLOW, ""),
            new Row("org.reactivestreams.Publisher", Unwrapping.Kind.EACH, TO_FLOW, ""),
            new Row("java.util.concurrent.Flow.Publisher", Unwrapping.Kind.EACH, "{}", ""),
            response(RESPONSE_ENTITY, "{}.getBody()", "{}.getStatusCode().value()"),
            response(
                    "org.springframework.http.HttpEntity",
                    "{}.getBody()",
                    "{} instanceof {" + RESPONSE_ENTITY + "} ? (({" + RESPONSE_ENTITY
                            + "}<?>) {}).getStatusCode().value() : 200"),
            response("jakarta.ws.rs.core.Response", "{}.getEntity()", "{}.getStatus()"),
            response("javax.ws.rs.core.Response", "{}.getEntity()", "{}.getStatus()"),
            response("org.jboss.resteasy.reactive.RestResponse", "{}.getEntity()", "{}.getStatus()"),
            response("io.micronaut.http.HttpResponse", "{}.body()", "{}.code()"));

    /** How to get at a wrapper's content, and that content's type. */
    public record Wrapper(Unwrapping step, JavaType content) {}

    private Wrappers() {}

    public static Optional<Wrapper> find(JavaType type) {
        // A class that merely implements it is data, and is not there to be called.
        if (type.is("java.util.concurrent.Callable")) {
            Unwrapping call = new Unwrapping(Unwrapping.Kind.CONVERT, Snippet.parse("{}.call()"), null);
            return Optional.of(new Wrapper(call, type.argument(0)));
        }
        List<JavaType> hierarchy = type.hierarchy();
        for (Row row : ROWS) {
            for (JavaType each : hierarchy) {
                if (each.is(row.className())) {
                    boolean isGeneric = !each.declaration().getTypeParameters().isEmpty();
                    return Optional.of(new Wrapper(step(row, type), isGeneric ? each.argument(0) : JavaType.UNKNOWN));
                }
            }
        }
        return Optional.empty();
    }

    public static List<String> responseClasses() {
        return ROWS.stream()
                .filter(row -> row.kind() == Unwrapping.Kind.RESPONSE)
                .map(Row::className)
                .toList();
    }

    private static Unwrapping step(Row row, JavaType type) {
        String status = hasOnlyListedStatuses(row, type) ? "{}.getStatusCodeValue()" : row.status();
        return new Unwrapping(
                row.kind(), Snippet.parse(row.content()), status.isEmpty() ? null : Snippet.parse(status));
    }

    /** Before Spring 6, {@code getStatusCode()} gives an enum, and throws for a status that is not in it. */
    private static boolean hasOnlyListedStatuses(Row row, JavaType type) {
        return row.className().equals(RESPONSE_ENTITY)
                && ElementFilter.methodsIn(type.asSuper(RESPONSE_ENTITY)
                                .orElseThrow()
                                .declaration()
                                .getEnclosedElements())
                        .stream()
                        .anyMatch(method -> method.getSimpleName().contentEquals("getStatusCodeValue")
                                && !Marks.isOn(method, "java.lang.Deprecated"));
    }

    private static Row response(String className, String body, String status) {
        return new Row(className, Unwrapping.Kind.RESPONSE, body, status);
    }
}

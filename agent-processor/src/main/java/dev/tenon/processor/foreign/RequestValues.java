package dev.tenon.processor.foreign;

import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The parameters that a web framework fills from the request's surroundings, and that no client can choose. */
public final class RequestValues {
    private static final String SPRING_WEB = "org.springframework.web.bind.annotation.";

    /** Their values are told apart by type alone. */
    private static final Set<String> BY_TYPE = Set.of(
            "org.springframework.security.core.annotation.AuthenticationPrincipal",
            "org.springframework.security.web.bind.annotation.AuthenticationPrincipal",
            "org.springframework.security.core.annotation.CurrentSecurityContext",
            "org.springframework.security.oauth2.client.annotation.RegisteredOAuth2AuthorizedClient",
            "jakarta.ws.rs.core.Context",
            "javax.ws.rs.core.Context",
            "io.dropwizard.auth.Auth");

    private static final Set<String> BY_NAME = Set.of(
            SPRING_WEB + "RequestHeader",
            SPRING_WEB + "CookieValue",
            SPRING_WEB + "SessionAttribute",
            SPRING_WEB + "RequestAttribute",
            "org.springframework.beans.factory.annotation.Value",
            "jakarta.ws.rs.HeaderParam",
            "jakarta.ws.rs.CookieParam",
            "javax.ws.rs.HeaderParam",
            "javax.ws.rs.CookieParam",
            "org.jboss.resteasy.reactive.RestHeader",
            "org.jboss.resteasy.reactive.RestCookie",
            "io.micronaut.http.annotation.Header",
            "io.micronaut.http.annotation.CookieValue",
            "io.micronaut.http.annotation.RequestAttribute");

    /** These and their subtypes need no annotation. Spring's {@code Authentication} is a {@code Principal}. */
    private static final Set<String> TYPES = Set.of(
            "java.security.Principal",
            "org.springframework.security.core.Authentication",
            "org.springframework.security.core.context.SecurityContext",
            "org.springframework.security.web.csrf.CsrfToken",
            "org.springframework.data.web.PagedResourcesAssembler",
            "org.springframework.http.HttpRequest",
            "org.springframework.http.server.ServerHttpResponse",
            "org.springframework.http.server.reactive.ServerHttpResponse",
            "org.springframework.ui.Model",
            "org.springframework.ui.ModelMap",
            "org.springframework.validation.Errors",
            "org.springframework.web.bind.support.SessionStatus",
            "org.springframework.web.context.request.WebRequest",
            "org.springframework.web.server.ServerWebExchange",
            "org.springframework.web.server.WebSession",
            "org.springframework.web.util.UriComponentsBuilder",
            "jakarta.ws.rs.core.HttpHeaders",
            "jakarta.ws.rs.core.SecurityContext",
            "jakarta.ws.rs.core.UriInfo",
            "javax.ws.rs.core.HttpHeaders",
            "javax.ws.rs.core.SecurityContext",
            "javax.ws.rs.core.UriInfo",
            "jakarta.ws.rs.container.ContainerRequestContext",
            "javax.ws.rs.container.ContainerRequestContext",
            "io.vertx.core.http.HttpServerRequest",
            "io.vertx.core.http.HttpServerResponse",
            "io.vertx.ext.web.RoutingContext",
            "io.micronaut.http.HttpRequest",
            "io.quarkus.security.identity.SecurityIdentity");

    private static final Pattern SERVLET = Pattern.compile("(jakarta|javax)\\.servlet\\..*");
    private static final Set<String> SENT = Set.of("RequestBody", "RequestParam", "PathVariable", "ModelAttribute");

    /**
     * Where a value comes from.
     *
     * @param origin differs between sources that give different values
     * @param keyName the name in its key, which is empty if the type alone is the key
     */
    public record Source(String origin, String keyName) {}

    private RequestValues() {}

    /** The annotations include those on the annotations. The name is the parameter's, for one that gives none. */
    public static Optional<Source> byAnnotation(Marks marks, String name) {
        for (Mark mark : marks.all()) {
            if (BY_TYPE.contains(mark.type())) {
                String expression = mark.has("expression") ? "(" + mark.text("expression") + ")" : "";
                return Optional.of(new Source("@" + mark.simpleName() + expression, ""));
            } else if (BY_NAME.contains(mark.type())) {
                String given = mark.firstText("value", "name");
                return Optional.of(new Source("@" + mark.simpleName(), given.isEmpty() ? name : given));
            }
        }
        return Optional.empty();
    }

    public static Optional<Source> byType(JavaType type, Marks marks) {
        boolean isSent = marks.all().stream()
                .anyMatch(mark -> mark.type().startsWith(SPRING_WEB) && SENT.contains(mark.simpleName()));
        boolean isOfRequest = type.hierarchy().stream()
                .map(JavaType::className)
                .anyMatch(name -> TYPES.contains(name) || SERVLET.matcher(name).matches());
        return isOfRequest && !isSent ? Optional.of(new Source("its type", "")) : Optional.empty();
    }
}

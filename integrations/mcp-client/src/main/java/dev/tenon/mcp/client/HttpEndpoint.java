package dev.tenon.mcp.client;

import static java.util.Objects.requireNonNullElse;

import io.modelcontextprotocol.client.transport.ResponseBodyHandlers;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Flow;
import javax.net.ssl.SSLHandshakeException;
import reactor.core.publisher.Mono;

/** A server's HTTP address, and the headers that go there and nowhere else. Either may hold a key. */
final class HttpEndpoint {
    private static final int MAX_REDIRECTS = 5;
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 307, 308);

    private final URI address;
    private final Map<String, String> headers;
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(10))
            .build();

    HttpEndpoint(URI address, Map<String, String> headers) {
        this.address = address.getRawPath().isEmpty() ? withRootPath(address) : address;
        this.headers = headers;
    }

    private static URI withRootPath(URI address) {
        return address.resolve(address.getRawQuery() == null ? "/" : "/?" + address.getRawQuery());
    }

    // The JDK's own refusals would quote the address or the value.
    static void check(URI address, Map<String, String> headers) {
        if (address.getHost() == null || !String.valueOf(address.getScheme()).matches("(?i)https?")) {
            throw new IllegalArgumentException("The MCP server's address needs http:// or https:// and a host.");
        }
        headers.forEach((name, value) -> {
            if (!value.chars().allMatch(c -> c >= ' ' && c <= '~')) {
                throw new IllegalArgumentException(
                        "The header " + name + " is not printable ASCII. Look for a line break at its end.");
            }
        });
    }

    HiddenValues secrets() {
        List<Map.Entry<String, String>> named = new ArrayList<>(headers.entrySet());
        for (String query : Arrays.asList(address.getRawQuery(), address.getQuery())) {
            for (String pair : requireNonNullElse(query, "").split("&", -1)) {
                named.add(Map.entry("query", pair.substring(pair.indexOf('=') + 1)));
            }
        }
        return new HiddenValues(named);
    }

    Mono<HttpResponse<Flow.Publisher<List<ByteBuffer>>>> send(HttpRequest.Builder request) {
        return Mono.defer(() -> {
                    headers.forEach(request::setHeader);
                    return send(request, address, 0);
                })
                .onErrorMap(
                        HttpEndpoint::neverLeft,
                        e -> new Failure(
                                Failure.Kind.UNAVAILABLE,
                                "No connection could be made to " + origin(address) + ".",
                                e));
    }

    private Mono<HttpResponse<Flow.Publisher<List<ByteBuffer>>>> send(
            HttpRequest.Builder request, URI target, int redirects) {
        return ResponseBodyHandlers.sendAsync(client, request.uri(target).build())
                .flatMap(response -> {
                    Optional<String> location = response.headers().firstValue("Location");
                    if (!REDIRECTS.contains(response.statusCode()) || location.isEmpty()) {
                        return Mono.just(response);
                    }
                    return ResponseBodyHandlers.cancel(response.body())
                            .then(Mono.defer(
                                    () -> send(request, follow(target, location.get(), redirects), redirects + 1)));
                });
    }

    private URI follow(URI from, String location, int redirects) {
        if (redirects == MAX_REDIRECTS) {
            throw new Failure(Failure.Kind.REFUSED, "The server redirects more than " + MAX_REDIRECTS + " times.");
        }
        URI to;
        try {
            to = from.resolve(location);
        } catch (IllegalArgumentException e) {
            throw new Failure(Failure.Kind.REFUSED, "The server redirects to something that is no address.");
        }
        if (!origin(to).equals(origin(address))) {
            throw new Failure(
                    Failure.Kind.REFUSED,
                    "The server redirects to another origin, " + origin(to) + ", which is not followed.");
        }
        return to;
    }

    private static String origin(URI uri) {
        int usualPort = "https".equalsIgnoreCase(uri.getScheme()) ? 443 : 80;
        int port = uri.getPort() < 0 ? usualPort : uri.getPort();
        return (uri.getScheme() + "://" + uri.getHost() + ":" + port).toLowerCase(Locale.ROOT);
    }

    private static boolean neverLeft(Throwable thrown) {
        return thrown instanceof ConnectException
                || thrown instanceof HttpConnectTimeoutException
                || thrown instanceof SSLHandshakeException;
    }
}

package dev.tenon.mcp.server;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Keeps web pages from calling tools, whether across origins or through a name that resolves to this machine. */
final class HeaderGuard {
    private static final Set<String> LOOPBACK = Set.of("localhost", "127.0.0.1", "[::1]", "[0:0:0:0:0:0:0:1]");
    private static final Pattern ORIGIN =
            Pattern.compile("[a-z][a-z0-9+.-]*://([a-z0-9._-]+|\\[[0-9a-f:.]+])(:[0-9]+)?");

    private final Set<String> hosts;
    private final Set<String> origins;

    HeaderGuard(Set<String> hosts, Set<String> origins) {
        this.hosts = Set.copyOf(hosts);
        this.origins = Set.copyOf(origins);
    }

    static String checkHost(String host) {
        if (host.isEmpty() || !hostOf("http://" + host).equals(lower(host))) {
            throw new IllegalArgumentException(
                    "allowHost got \"" + host + "\". Give a name with no scheme or port, such as tools.example.com.");
        }
        return lower(host);
    }

    static String checkOrigin(String origin) {
        if (hostOf(origin).isEmpty()) {
            throw new IllegalArgumentException("allowOrigin got \"" + origin
                    + "\". Give a scheme and a host with no path, such as https://app.example.com.");
        }
        return lower(origin);
    }

    /** Returns why the request may not be served, if it may not. */
    Optional<String> refusal(HttpServletRequest request) {
        String host = lower(request.getServerName());
        String origin = request.getHeader("Origin");
        if (!LOOPBACK.contains(host) && !hosts.contains(host)) {
            return Optional.of("This Host is not allowed. The server's owner can add it with allowHost(...).");
        }
        if (origin != null && !LOOPBACK.contains(hostOf(origin)) && !origins.contains(lower(origin))) {
            return Optional.of("This Origin is not allowed. The server's owner can add it with allowOrigin(...).");
        }
        return Optional.empty();
    }

    /** Returns the empty string for what is no origin. */
    private static String hostOf(String origin) {
        var parts = ORIGIN.matcher(lower(origin));
        return parts.matches() ? requireNonNull(parts.group(1)) : "";
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}

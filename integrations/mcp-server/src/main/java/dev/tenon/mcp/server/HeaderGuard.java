package dev.tenon.mcp.server;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Keeps web pages from calling tools, whether across origins or through a name that resolves to this machine. */
final class HeaderGuard implements Filter {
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

    @Override
    public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        String host = lower(request.getServerName());
        String origin = ((HttpServletRequest) request).getHeader("Origin");
        if (!LOOPBACK.contains(host) && !hosts.contains(host)) {
            refuse(response, "This Host is not allowed. The server's owner can add it with allowHost(...).");
        } else if (origin != null && !LOOPBACK.contains(hostOf(origin)) && !origins.contains(lower(origin))) {
            refuse(response, "This Origin is not allowed. The server's owner can add it with allowOrigin(...).");
        } else {
            chain.doFilter(request, response);
        }
    }

    private static void refuse(ServletResponse response, String reason) throws IOException {
        ((HttpServletResponse) response).setStatus(HttpServletResponse.SC_FORBIDDEN);
        response.setContentType("text/plain");
        response.getWriter().write(reason);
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

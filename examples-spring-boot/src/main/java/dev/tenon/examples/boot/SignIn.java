package dev.tenon.examples.boot;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.Principal;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.server.ResponseStatusException;

/** Stands where Spring Security would: it turns a stranger away, and makes the caller the request's principal. */
class SignIn extends OncePerRequestFilter {
    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Caller caller;
        try {
            caller = Caller.of(request);
        } catch (ResponseStatusException e) {
            response.sendError(HttpServletResponse.SC_UNAUTHORIZED, e.getReason());
            return;
        }
        HttpServletRequest signedIn = new HttpServletRequestWrapper(request) {
            @Override
            public Principal getUserPrincipal() {
                return caller;
            }
        };
        chain.doFilter(signedIn, response);
    }
}

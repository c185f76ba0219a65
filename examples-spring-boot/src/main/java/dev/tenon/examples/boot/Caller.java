package dev.tenon.examples.boot;

import jakarta.servlet.http.HttpServletRequest;
import java.security.Principal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.server.ResponseStatusException;

/** Who sent a request. */
record Caller(String tenant, String user) implements Principal {
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_.@-]{1,64}");

    /**
     * Real authentication goes here. This example believes two headers, which anyone can send. Take both values from
     * a verified principal instead, such as the claims of a token that Spring Security has checked.
     */
    static Caller of(HttpServletRequest request) {
        return new Caller(
                checked("The header X-Tenant", request.getHeader("X-Tenant")),
                checked("The header X-User", request.getHeader("X-User")));
    }

    @Override
    public String getName() {
        return tenant + "/" + user;
    }

    /** No name holds a slash, so no caller can spell the id of another tenant's run. */
    String runId(String conversation) {
        return tenant + "/" + checked("The conversation's name", conversation);
    }

    private static String checked(String what, @Nullable String name) {
        if (name == null || !NAME.matcher(name).matches()) {
            throw new ResponseStatusException(HttpStatus.BAD_REQUEST, what + " must be 1 to 64 of A-Z a-z 0-9 _ . @ -");
        }
        return name;
    }
}

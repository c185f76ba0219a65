package dev.tenon.mcp.client;

import java.util.List;

/** The revisions of the protocol that we speak. */
final class Revisions {
    /** Has no handshake: each request says who asks. */
    static final String CURRENT = "2026-07-28";

    /** Begin with {@code initialize}. The first is the one that we offer. */
    static final List<String> EARLIER = List.of("2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05");

    private Revisions() {}

    static Failure noneShared(String theirs) {
        return new Failure(
                Failure.Kind.REFUSED,
                "The server speaks the revision " + theirs + ", and this client " + CURRENT + ", "
                        + String.join(", ", EARLIER) + ".");
    }
}

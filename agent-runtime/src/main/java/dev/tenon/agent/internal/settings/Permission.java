package dev.tenon.agent.internal.settings;

/** What a policy says of a call. The reason is for the person who is asked, or for the model that is denied. */
public record Permission(Kind kind, String reason) {
    public static final Permission RUN = new Permission(Kind.RUN, "");

    /** Each is stricter than the one before. */
    public enum Kind {
        RUN,
        ASK,
        DENY
    }

    public Permission orStricter(Permission other) {
        return other.kind.compareTo(kind) > 0 ? other : this;
    }
}

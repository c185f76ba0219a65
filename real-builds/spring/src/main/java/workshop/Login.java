package workshop;

/** The signed-in user. */
public record Login(long riderId) {}

package dev.tenon.internal;

/** The library's log. Looking a logger up takes some 40 ms, so only the first warning loads this class. */
public final class Log {
    private static final System.Logger LOGGER = System.getLogger("dev.tenon");

    private Log() {}

    public static void warn(String message, Throwable cause) {
        LOGGER.log(System.Logger.Level.WARNING, message, cause);
    }

    public static void warn(String message) {
        LOGGER.log(System.Logger.Level.WARNING, message);
    }

    public static void debug(String message, Throwable cause) {
        LOGGER.log(System.Logger.Level.DEBUG, message, cause);
    }
}

package dev.tenon.mcp.client;

import org.jspecify.annotations.Nullable;

/** The client's one logger. */
final class ClientLog {
    private static final System.Logger LOGGER = System.getLogger("dev.tenon.mcp.client");

    private ClientLog() {}

    static void debug(String message) {
        LOGGER.log(System.Logger.Level.DEBUG, message);
    }

    static void info(String message) {
        LOGGER.log(System.Logger.Level.INFO, message);
    }

    static void warn(String message, @Nullable Throwable cause) {
        LOGGER.log(System.Logger.Level.WARNING, message, cause);
    }
}

package dev.tenon.tests.support;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Collects the warnings that the library logs while something runs. */
public final class Warnings extends Handler {
    private final List<String> messages = new CopyOnWriteArrayList<>();

    private Warnings() {}

    public static List<String> during(Runnable work) {
        Logger logger = Logger.getLogger("dev.tenon");
        Level before = logger.getLevel();
        Warnings warnings = new Warnings();
        logger.setLevel(Level.WARNING);
        logger.addHandler(warnings);
        try {
            work.run();
        } finally {
            logger.removeHandler(warnings);
            logger.setLevel(before);
        }
        return warnings.messages;
    }

    @Override
    public void publish(LogRecord line) {
        messages.add(line.getMessage());
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}

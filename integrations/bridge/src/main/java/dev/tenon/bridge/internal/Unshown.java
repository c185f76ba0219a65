package dev.tenon.bridge.internal;

import dev.tenon.tool.Media;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Tells the model of media that it does not get, and warns once for each type. */
public final class Unshown {
    private static final System.Logger LOG = System.getLogger("dev.tenon");

    private final Set<String> warned = ConcurrentHashMap.newKeySet();
    private final String why;

    public Unshown(String why) {
        this.why = why;
    }

    /** Returns a line to add to the text. */
    public String note(Media media) {
        if (warned.add(media.type())) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "Media of type " + media.type() + " are not shown to the model. " + why);
        }
        return "\n" + media + " is not shown: it cannot be sent to you.";
    }

    public static void warnOfGeneratedMedia() {
        LOG.log(System.Logger.Level.WARNING, "A model's reply held images or audio. Only its text and calls are kept.");
    }
}

package shop.library;

import dev.tenon.annotation.Tool;

public final class Clock {
    private Clock() {}

    /** Tells when the shop opens. */
    @Tool
    public static String opens(boolean weekend) {
        return weekend ? "10:00" : "08:00";
    }
}

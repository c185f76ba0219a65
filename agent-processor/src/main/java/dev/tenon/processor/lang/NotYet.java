package dev.tenon.processor.lang;

/** Something is missing that another processor may yet generate, so reading must wait for the next round. */
public final class NotYet extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public NotYet(String missing) {
        super(missing, null, false, false);
    }
}

package dev.tenon.model.internal;

/** A model that knows how many tools its provider takes in one request. */
public interface ToolLimit {
    int USUAL = 128;

    int maxTools();

    /** A wrapper gives its inner model's provider and may ask another, so only the model itself is believed. */
    static int of(Object model) {
        return model instanceof ToolLimit known ? known.maxTools() : USUAL;
    }
}

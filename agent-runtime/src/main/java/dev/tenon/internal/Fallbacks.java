package dev.tenon.internal;

import java.util.List;

/** A model that may pass a request on to others. */
public interface Fallbacks {
    /** The names of all the models that it may turn to. */
    List<String> fallbackNames();

    static List<String> namesOf(Object model) {
        return model instanceof Fallbacks known ? known.fallbackNames() : List.of();
    }
}

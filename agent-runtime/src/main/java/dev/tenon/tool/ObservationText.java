package dev.tenon.tool;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** What every case of {@link Observation} has. */
abstract class ObservationText {
    private final String text;

    ObservationText(String text) {
        this.text = requireNonNull(text, "text");
    }

    /** Returns what the model is told. */
    public String text() {
        return text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ObservationText that && getClass() == that.getClass() && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return getClass().getSimpleName() + ": " + text;
    }
}

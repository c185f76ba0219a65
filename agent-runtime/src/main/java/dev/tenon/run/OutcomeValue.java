package dev.tenon.run;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Equality and a readable form for the cases of {@link Outcome}. */
abstract class OutcomeValue {
    private final Object detail;

    OutcomeValue(Object detail) {
        this.detail = requireNonNull(detail);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof OutcomeValue that && getClass() == that.getClass() && detail.equals(that.detail);
    }

    @Override
    public int hashCode() {
        return detail.hashCode();
    }

    @Override
    public String toString() {
        return getClass().getSimpleName() + (detail.equals("") ? "" : ": " + detail);
    }
}

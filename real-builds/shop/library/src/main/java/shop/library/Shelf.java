package shop.library;

import dev.tenon.annotation.Tool;
import java.util.List;
import org.jspecify.annotations.Nullable;

public abstract class Shelf<T> {
    /** How a thing is kept. */
    public enum Climate {
        /** Under five degrees. */
        COLD,
        DRY
    }

    protected Shelf() {}

    /**
     * Puts things on the shelf.
     *
     * @param things what to put there
     * @param label a note for the staff
     */
    @Tool
    public String stock(List<T> things, Climate climate, @Nullable String label) {
        return things + " " + climate + " " + label;
    }

    /**
     * Finds a thing.
     *
     * @param position counted from the left
     */
    @Tool(readOnly = true)
    public abstract T find(int position);
}

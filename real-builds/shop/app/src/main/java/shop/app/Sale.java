package shop.app;

import dev.tenon.annotation.Tool;

/** Nothing refers to this class, so a suite can delete it. */
class Sale {
    /** Starts the sale. */
    @Tool
    void start() {}
}

package kitchen

import dev.tenon.annotation.Tool

class Oven {
    /** Bakes a dish. */
    @Tool
    suspend fun bake(minutes: Int): String = "baked for $minutes"
}

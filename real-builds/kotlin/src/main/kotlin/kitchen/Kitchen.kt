package kitchen

import com.fasterxml.jackson.annotation.JsonSubTypes
import com.fasterxml.jackson.annotation.JsonTypeInfo
import dev.tenon.annotation.Param
import dev.tenon.annotation.Tool

enum class Heat {
    LOW,
    HIGH,
}

/**
 * Something to cook.
 *
 * @property name as on the menu
 */
data class Dish(val name: String, val heat: Heat, val note: String?, val isVegan: Boolean, val sides: List<Side>)

data class Side(var name: String = "rice", var grams: Int? = null)

@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes(JsonSubTypes.Type(Payment.Card::class, name = "Card"), JsonSubTypes.Type(Payment.Cash::class, name = "Cash"))
sealed interface Payment {
    data class Card(val number: String) : Payment

    data class Cash(val change: Int?) : Payment
}

class Kitchen {
    /**
     * Cooks dishes.
     *
     * @param table where they go
     */
    @Tool
    fun cook(dishes: List<Dish>, table: Int?, @Param(defaultValue = "1") rounds: Int): List<Dish> =
        dishes.map { it.copy(note = "table $table, $rounds round") }

    /** Takes payments. */
    @Tool
    fun pay(payments: List<Payment>, tips: Map<String, List<Heat?>>): String = "$payments $tips"

    companion object {
        /** Tells when the kitchen closes. */
        @Tool
        fun closes(): String = "22:00"
    }
}

object Bell {
    /** Rings the bell. */
    @Tool
    fun ring(times: Int) {
        check(times > 0)
    }

    /** Tells how loud the bell is. */
    @Tool
    @JvmStatic
    fun volume(): Int = 11
}

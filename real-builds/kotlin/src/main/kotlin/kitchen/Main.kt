package kitchen

import dev.tenon.tool.Toolbox

/** Prints what a model would see, which must be expected.txt. */
fun main() {
    val tools = Toolbox.of(KitchenToolbox.of(Kitchen()), KitchenCompanionToolbox.of(Kitchen), BellToolbox.of(Bell))
    tools.specs().forEach { println("${it.name()}: ${it.description()}\n${it.schema()}") }
    listOf(
        "cook" to """{"dishes":[{"name":"dal","heat":"LOW","vegan":true,"sides":[{"name":"naan"}]}]}""",
        "cook" to """{"dishes":[{"name":null,"heat":"LOW","vegan":true,"sides":[]}]}""",
        "pay" to """{"payments":[{"type":"Card","number":"42"},{"type":"Cash"}],"tips":{"cook":["HIGH"]}}""",
        "closes" to "{}",
        "ring" to """{"times":2}""",
        "volume" to "{}",
    ).forEach { (name, arguments) -> println("> $name $arguments\n${tools.call(name, arguments).text()}") }
}

package dev.tenon.processor.read;

import dev.tenon.processor.lang.JavaType;
import org.jspecify.annotations.Nullable;

/** The classes that must not be taken for beans, each with the reason that its user is told. */
final class Refusals {
    private Refusals() {}

    static @Nullable String reasonFor(JavaType type) {
        String name = type.className();
        if (name.equals("java.lang.Object")) {
            return "it says nothing of the value (for any JSON, use JsonNode)";
        } else if (name.equals(Known.TOOL_CONTEXT)) {
            return "it can only be a tool's own parameter";
        } else if (name.matches("java\\.(util\\.(Date|Calendar)|sql\\.(Date|Time|Timestamp))")) {
            return "it does not say which zone it means (java.time does)";
        } else if (name.matches("(com\\.fasterxml|tools)\\.jackson\\..*")) {
            return "of Jackson's types, only com.fasterxml.jackson.databind.JsonNode can be read";
        } else if (type.asSuper("java.util.Collection")
                .or(() -> type.asSuper("java.util.Map"))
                .isPresent()) {
            return "a collection that is read must be a List, Set, Collection or Map";
        } else if (name.matches(
                "(reactor|io\\.reactivex|org\\.reactivestreams|io\\.smallrye\\.mutiny|kotlinx\\.coroutines)\\..*")) {
            return "of asynchronous types, only a CompletionStage is awaited";
        }
        boolean platform = type.hierarchy().stream()
                .filter(each ->
                        each.equals(type) || each.declaration().getKind().isClass())
                .anyMatch(each ->
                        each.className().matches("(java|javax|jdk|kotlin)\\..*") && !each.is("java.lang.Record"));
        return platform ? "it has no JSON form" : null;
    }
}

package dev.tenon.tests.oracle;

import java.util.List;

/**
 * A generated type.
 *
 * @param value an expression of that type, whose texts and numbers are markers that occur nowhere else
 * @param documents JSON that a model might send for it, each with one marker at most
 * @param keys the keys that the objects in it may have
 */
record Sample(String type, String value, List<String> documents, List<String> keys) {
    static Sample plain(String type, String value, String... documents) {
        return new Sample(type, value, List.of(documents), List.of());
    }

    /** This in a container. Each pattern has one {@code %s}. */
    Sample inside(String typePattern, String valuePattern, String documentPattern) {
        return new Sample(
                typePattern.formatted(type),
                valuePattern.formatted(value),
                documents.stream().map(documentPattern::formatted).toList(),
                keys);
    }

    /** Whether it is a record or bean, and not a container of them. */
    boolean isObject() {
        return type.matches("Type\\d+");
    }
}

package dev.tenon.processor.model;

/** A type that an agent can answer in. */
public record AnswerModel(Home home, Shape shape, Definitions definitions) {
    public Definition root() {
        return definitions.get(((Shape.Named) shape).key());
    }
}

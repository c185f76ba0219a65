package dev.tenon.agent;

import dev.tenon.tool.Observation;
import dev.tenon.tool.PreparedCall;

/** Decides what follows when a tool throws. */
@FunctionalInterface
public interface ToolFailureMapper {
    /**
     * Returns what the model is told: {@code failure.text()}, or words of your own. To end the run, throw; the outcome
     * is then {@code Failed}, with what you threw as its cause.
     */
    String map(PreparedCall call, Observation.Failed failure);
}

package dev.tenon.temporal.internal;

import dev.tenon.agent.Agent;
import dev.tenon.run.Purpose;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.util.List;

/**
 * Ends a run whose step threw an {@link Error}. An agent leaves such a run unfinished for its caller to deal with, and
 * Temporal would take the same step again without end.
 */
final class FatalStep {
    private FatalStep() {}

    /** Its name is what the run keeps of the failure. */
    private static final class ErrorInWorker extends RuntimeException {
        private static final long serialVersionUID = 1L;

        ErrorInWorker(Error cause) {
            super("A step threw " + cause.getClass().getName() + ". Mend that, then resume the run.", cause);
        }
    }

    /** Returns an agent that runs nothing, and stores {@code Failed} for a run that needs a model or a tool. */
    static Agent failing(Agent agent, Error error) {
        Toolbox refusing = new Toolbox() {
            @Override
            public List<ToolSpec> specs() {
                return agent.tools().specs();
            }

            @Override
            public Preparation prepare(String name, String arguments) {
                throw new ErrorInWorker(error);
            }
        };
        Agent.Builder failing = agent.toBuilder().tools(refusing);
        for (Purpose purpose : Purpose.values()) {
            failing.model(purpose, request -> {
                throw new ErrorInWorker(error);
            });
        }
        return failing.build();
    }
}

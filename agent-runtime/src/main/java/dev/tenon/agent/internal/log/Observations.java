package dev.tenon.agent.internal.log;

import dev.tenon.internal.Texts;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolException;
import java.util.List;

/** Makes observations by the names of their cases. */
public final class Observations {
    private Observations() {}

    public static String caseOf(Observation observation) {
        return observation.getClass().getSimpleName();
    }

    public static Observation of(String name, String text, List<Media> media) {
        return switch (name) {
            case "Success" -> new Observation.Success(text, media);
            case "UnknownTool" -> new Observation.UnknownTool(text);
            case "InvalidArguments" -> new Observation.InvalidArguments(text);
            case "Failed" -> new Observation.Failed(text, new ToolException(text));
            case "Repeated" -> new Observation.Repeated(text);
            case "Denied" -> new Observation.Denied(text);
            case "Skipped" -> new Observation.Skipped(text);
            case "TimedOut" -> new Observation.TimedOut(text);
            case "Interrupted" -> new Observation.Interrupted(text);
            default -> throw new IllegalArgumentException("its case is the unknown " + Texts.quote(name));
        };
    }

    public static Observation withText(Observation observation, String text) {
        if (observation instanceof Observation.Failed failed) {
            return new Observation.Failed(text, failed.cause());
        }
        return of(caseOf(observation), text, observation.media());
    }

    /** Whether the tool itself said no, and so knew what had happened. */
    public static boolean isDeclined(Observation observation) {
        return observation instanceof Observation.Failed failed && failed.cause() instanceof ToolException;
    }
}

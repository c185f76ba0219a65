package dev.tenon.tool.dispatch;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.Log;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolException;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Problems;
import dev.tenon.tool.internal.Wording;

/** The observations of calls that went wrong. They are made here, so that a call that goes well loads none of their classes. */
final class Mishaps {
    private static final String UNWRITTEN = "The tool ran, but its result could not be written (";

    private Mishaps() {}

    static Observation unknownTool(String text) {
        return new Observation.UnknownTool(text);
    }

    static Observation invalid(Problems problems) {
        return new Observation.InvalidArguments(Wording.invalid(problems));
    }

    static Observation outsideAgent(String tool) {
        return new Observation.Skipped(Wording.onlyInAgent(tool));
    }

    static Observation unwritten(Throwable e, String advice) {
        if (e instanceof Published.Stopped stopped) {
            throw stopped;
        }
        Log.warn("A tool ran, but its result could not be written. " + advice, e);
        String reason =
                e instanceof Output.Unwritable ? e.getMessage() : e.getClass().getSimpleName();
        return new Observation.Success(UNWRITTEN + reason + "). Do not call it again for the result.");
    }

    static boolean isUnwritten(Observation result) {
        return result.text().startsWith(UNWRITTEN);
    }

    static Observation refused(String text) {
        return new Observation.Failed("Error: " + text, new ToolException(text));
    }

    /** No ToolException, since nobody knows how far the server got. */
    static Observation broke(String text) {
        return new Observation.Failed("Error: " + text, new IllegalStateException(text));
    }

    static Observation thrown(String tool, Throwable cause) {
        if (cause instanceof Published.Stopped) {
            if (cause.getCause() instanceof Error error) {
                throw error;
            }
            return thrown(tool, requireNonNull(cause.getCause()));
        }
        if (cause instanceof ContextValues.Missing missing) {
            return missing.observed(tool);
        }
        if (cause instanceof Stages.Abandoned abandoned && abandoned.timedOut) {
            return new Observation.TimedOut(Wording.timedOut(tool));
        }
        if (cause instanceof InterruptedException) {
            Thread.currentThread().interrupt();
        } else if (!(cause instanceof Stages.Abandoned)) {
            return Observation.Failed.of(tool, cause);
        }
        return new Observation.Interrupted(Wording.interrupted(tool));
    }
}

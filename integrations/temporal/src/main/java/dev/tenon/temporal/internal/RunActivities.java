package dev.tenon.temporal.internal;

import io.temporal.activity.ActivityInterface;
import org.jspecify.annotations.Nullable;

/** All that touches a run. Each is safe to retry. */
@ActivityInterface(namePrefix = "Tenon")
public interface RunActivities {
    /** Records a command in the run's log, and calls neither model nor tool. */
    void apply(String runId, Command command, @Nullable String origin);

    /** Makes one model call or tool call if the run is under way, and returns whether it still is. */
    boolean step(String runId);
}

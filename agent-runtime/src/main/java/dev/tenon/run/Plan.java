package dev.tenon.run;

import java.util.List;
import java.util.Optional;

/**
 * The subtasks that a model set itself for the user's latest message. Its {@code toString()} is a checklist. Only Tenon
 * implements this interface, which may gain methods.
 */
public interface Plan {
    /** Returns the tasks: first those that are over, then those still to do. */
    List<Task> tasks();

    /** Returns how often the model has changed the plan. */
    int revisions();

    /** One subtask. Only Tenon implements this. */
    interface Task {
        /** Returns what is to be done, in the model's words. */
        String description();

        /** Returns the exact name of the tool that it needs, if it needs one. */
        Optional<String> tool();

        /** Returns how it stands. */
        Status status();
    }

    /** How a task stands. Later releases may add to these. */
    enum Status {
        /** It is still to do. */
        PENDING,
        /** Its tool succeeded; or it needs none, and the work has moved past it. */
        DONE,
        /** Its tool failed, timed out or was denied. */
        FAILED
    }
}

package dev.tenon.eval.internal.trial;

import dev.tenon.run.Run;
import dev.tenon.tool.Toolbox;
import java.util.List;
import java.util.Optional;

/** The test behind an expectation. */
public interface Check {
    /** What a trial left behind. A judge adds what it spends to the list. */
    record Evidence(Run run, Toolbox tools, Object state, List<TrialResult.Spending> judging) {}

    /** Returns nothing if the expectation holds, and otherwise what was found, which may be the empty string. */
    Optional<String> complaint(Evidence seen);

    static Optional<String> unless(boolean holds, String complaint) {
        return holds ? Optional.empty() : Optional.of(complaint);
    }
}

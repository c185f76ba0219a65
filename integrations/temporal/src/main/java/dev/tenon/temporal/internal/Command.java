package dev.tenon.temporal.internal;

import dev.tenon.model.Message;
import dev.tenon.run.Run;
import java.util.List;

/**
 * What a caller asks of a run. It can be applied any number of times, with the effect of one.
 *
 * @param seen how far the caller's copy of the run had come, which tells a repeat from a new wish
 */
public record Command(Action action, int seen, String text, String callId, String by) {
    /** What is asked. */
    public enum Action {
        SAY,
        APPROVE,
        DENY,
        RESUME,
        CANCEL
    }

    /** Adds the user's message after so many earlier ones. */
    public static Command say(int earlier, String text) {
        return new Command(Action.SAY, earlier, text, "", "");
    }

    /** Resumes a run, unless it has gone on since this copy. */
    public static Command resume(Run run) {
        return new Command(Action.RESUME, progress(run), "", "", "");
    }

    /** Stops a run that is under way. */
    public static Command cancel() {
        return new Command(Action.CANCEL, 0, "", "", "");
    }

    /** Returns what the user has written in a run. */
    public static List<String> userTexts(Run run) {
        return run.messages().stream()
                .filter(message -> message.role() == Message.Role.USER)
                .map(Message::text)
                .toList();
    }

    /** Grows with everything that spends a budget. */
    static int progress(Run run) {
        return run.steps().size() + run.messages().size();
    }
}
